import { X } from 'lucide-react';
import type { InputFile } from '../../core/datasets/input.ts';
import { Notice } from '../../ui/Notice.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { FilePicker } from './FilePicker.tsx';
import { ImportError } from './ImportError.tsx';

export function TemplateCard({ paths }: { paths: readonly string[] }) {
  const study = useStudy();
  const add = useEngineAction(async (api, given: Promise<InputFile[]>) =>
    api.import.addTemplate(study.id, await given),
  );
  const remove = useEngineAction((api, path: string) => api.import.removeTemplate(study.id, path));
  const isBusy = add.isPending || remove.isPending;
  return (
    <section className="card stack">
      <h2>Template code</h2>
      <FilePicker labels={['Template files', 'Template folder']} disabled={isBusy} onFiles={add.mutate}>
        <p className="hint">Drop the starter code that everyone was given. It no longer counts as a syntactic match.</p>
      </FilePicker>
      <ImportError error={add.error ?? remove.error} />
      {add.data?.map((line) => (
        <Notice key={line} tone="warn">
          {line}
        </Notice>
      ))}
      {paths.length > 0 && (
        <VirtualList label="Template code" items={paths} rowHeight={40} maxHeight="12rem">
          {(path) => (
            <div className="report-row">
              <code>{path}</code>
              <button
                type="button"
                className="quiet small"
                aria-label={`Remove ${path}`}
                disabled={isBusy}
                onClick={() => remove.mutate(path)}
              >
                <X />
              </button>
            </div>
          )}
        </VirtualList>
      )}
    </section>
  );
}

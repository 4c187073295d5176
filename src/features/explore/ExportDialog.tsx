import type { ExportFormat } from '../../core/explore/table-text.ts';
import { counted, formatScore } from '../../core/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { JobTray } from '../shell/JobTray.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { exactness, folding } from './summary/coverage.ts';
import { useExploration } from './use-exploration.ts';

const FORMATS: readonly ExportFormat[] = ['csv', 'json'];

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const { study, question, tally, overview } = useExploration();
  const save = useEngineAction(async (api, { what, format }: { what: 'pairs' | 'clusters'; format: ExportFormat }) => {
    const file = await api.explore.exportFile(question, what, format);
    download(file, `${study.name} ${question.detector} ${what}.${format}`);
  });
  const { pairCount = 0, clusterCount = 0, isExact } = tally.data ?? {};
  const choice = (what: 'pairs' | 'clusters', amount: string) => (
    <div className="row spread">
      <strong>{amount}</strong>
      <span className="row">
        {FORMATS.map((format) => (
          <button key={format} type="button" disabled={save.isPending} onClick={() => save.mutate({ what, format })}>
            {what === 'pairs' ? 'Pairs' : 'Clusters'} as {format.toUpperCase()}
          </button>
        ))}
      </span>
    </div>
  );
  return (
    <Dialog title="Export" onClose={onClose}>
      <p>
        Everything from {formatScore(question.threshold)} up that passes the filters, with types, labels and your marks.
        Pairs that the list leaves out are included.
      </p>
      {choice('pairs', `${isExact ? '' : 'At least '}${counted(pairCount, 'pair')}`)}
      {choice('clusters', counted(clusterCount, 'cluster'))}
      <p className="hint">
        {exactness(overview)} {folding(overview)} Each picture has its own button to save it as PNG.
      </p>
      {/* A modal dialog puts the Cancel buttons of the page out of reach. */}
      {save.isPending && <JobTray />}
      <ErrorNotice error={save.error} />
    </Dialog>
  );
}

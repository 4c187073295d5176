import { useEffect } from 'react';
import type { InputFile } from '../../core/datasets/input.ts';
import { counted } from '../../core/format.ts';
import type { FilesOverview } from '../../engine/import/api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { FileList } from './FileList.tsx';
import { FilePicker } from './FilePicker.tsx';
import { ImportError } from './ImportError.tsx';
import { dismissImportSummary } from './ImportSummary.tsx';
import { OptionsCard } from './OptionsCard.tsx';
import { ProblemList } from './ProblemList.tsx';
import { TemplateCard } from './TemplateCard.tsx';
import { useColumnDialog } from './use-column-dialog.tsx';

function AddFiles() {
  const study = useStudy();
  const { ask, dialog } = useColumnDialog();
  const add = useEngineAction(async (api, given: Promise<InputFile[]>) => api.import.add(study.id, await given, ask()));
  return (
    <section className="card stack">
      <h2>Add files</h2>
      <FilePicker wholePage labels={['Add files', 'Add a folder']} disabled={add.isPending} onFiles={add.mutate}>
        <p className="hint">Drop more code, or a list of labelled pairs. Marks and explanations stay.</p>
      </FilePicker>
      <ImportError error={add.error} />
      {dialog}
    </section>
  );
}

function Report({ overview }: { overview: FilesOverview }) {
  const { fragmentCount, pairCount } = useStudy();
  const { format, notes, preparation, files, problemCount } = overview.report;
  return (
    <div className="files-layout">
      <div className="stack">
        <section className="card stack">
          <h2>
            {format}: {counted(fragmentCount, 'fragment')}
            {pairCount > 0 && ` and ${counted(pairCount, 'listed pair')}`}
          </h2>
          {notes.map((note) => (
            <Notice key={note}>{note}</Notice>
          ))}
          {[...new Set(preparation)].map((note) => (
            <Notice key={note} tone="warn">
              {note}
            </Notice>
          ))}
          {files.length > 0 && <FileList files={files} />}
        </section>
        {problemCount > 0 && <ProblemList report={overview.report} />}
      </div>
      <div className="stack">
        <AddFiles />
        <OptionsCard overview={overview} />
        <TemplateCard paths={overview.template} />
      </div>
    </div>
  );
}

export function FilesScreen() {
  useEffect(dismissImportSummary, []);
  const study = useStudy();
  const query = useEngine([study.id, 'files'], (api) => api.import.overview(study.id), { watch: ['data'] });
  return (
    <Screen title="Files" question="What was read, and what was left out?">
      <Loaded query={query}>{(overview) => <Report overview={overview} />}</Loaded>
    </Screen>
  );
}

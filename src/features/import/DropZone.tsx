import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { InputFile } from '../../core/datasets/input.ts';
import type { ImportOptions } from '../../core/datasets/options.ts';
import { Busy } from '../../ui/Busy.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngineAction } from '../study/use-engine.ts';
import { FilePicker } from './FilePicker.tsx';
import { ImportError } from './ImportError.tsx';
import { showImportSummary } from './ImportSummary.tsx';
import { UNIT_NAMES } from './units.ts';
import { useColumnDialog } from './use-column-dialog.tsx';

export function DropZone() {
  const navigate = useNavigate();
  const [unit, setUnit] = useState<ImportOptions['unit']>('auto');
  const { ask, dialog } = useColumnDialog();
  const start = useEngineAction(async (api, given: Promise<InputFile[]>) => {
    const inputs = await given;
    const studyId = await api.import.start(inputs, { unit }, ask());
    showImportSummary(studyId, (await api.import.overview(studyId)).report);
    return studyId;
  });
  const unitChoice = (
    <label className="row">
      Compare
      <select value={unit} onChange={({ target }) => setUnit(target.value as typeof unit)}>
        <option value="auto">What suits the files</option>
        {Object.entries(UNIT_NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <section className="stack">
      <FilePicker
        wholePage
        disabled={start.isPending}
        extra={start.isPending ? <Busy label="Importing…" /> : unitChoice}
        onFiles={(files) => start.mutate(files, { onSuccess: (studyId) => navigate(studyPath(studyId, 'explore')) })}
      >
        <h2>Drop your code or a data set</h2>
        <p className="muted">
          Source files, folders, zip and tar archives, notebooks, a benchmark as you downloaded it, a table with code in
          its rows, or a saved study. They stay in this browser.
        </p>
      </FilePicker>
      <ImportError error={start.error} />
      {dialog}
    </section>
  );
}

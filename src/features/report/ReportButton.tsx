import { FileText } from 'lucide-react';
import { useState } from 'react';
import { detectorEntry } from '../../core/detectors/registry.ts';
import { formatBytes, formatScore } from '../../core/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { Checkbox } from '../../ui/Field.tsx';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';
import { JobTray } from '../shell/JobTray.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useDetector, useStudy, useThreshold } from '../study/use-study.ts';

function ReportDialog({ onClose }: { onClose: () => void }) {
  const study = useStudy();
  const [detector] = useDetector();
  const [threshold] = useThreshold(detector);
  const [replacesNames, setReplacesNames] = useState(false);
  const save = useEngineAction(async (api, hasCode: boolean) => {
    const [{ default: page }, { name, packed }] = await Promise.all([
      import('virtual:report-page'),
      api.report.pack(study.id, { detector, threshold, hasCode, replacesNames }),
    ]);
    const file = new Blob([page, `<script type="text/plain" id="study">${packed}</script>\n`], { type: 'text/html' });
    download(file, `${name}.html`);
    return `Saved ${name}.html, ${formatBytes(file.size)}.`;
  });
  return (
    <Dialog title="Report" onClose={onClose}>
      <p>
        One HTML file that opens in any browser with no network, and prints. It has the matrix, pairs, clusters and
        curves of the whole study by <strong>{detectorEntry(detector).name}</strong>, with a threshold that starts at{' '}
        {formatScore(threshold)}.
      </p>
      <div>
        <Checkbox checked={replacesNames} onChange={setReplacesNames}>
          <strong>Replace names and paths</strong>
        </Checkbox>
        <p className="hint">
          Numbers stand for the study's name and for the names, paths and labels that it lists, in code and explanations
          too. Comments are left out. Code can still be known by its style or its other words.
        </p>
      </div>
      <div className="row">
        <button type="button" disabled={save.isPending} onClick={() => save.mutate(false)}>
          Save without code
        </button>
        <button type="button" disabled={save.isPending} onClick={() => save.mutate(true)}>
          Save with code and explanations
        </button>
      </div>
      {save.isPending && <JobTray />}
      {save.isSuccess && <Notice tone="good">{save.data}</Notice>}
      <ErrorNotice error={save.error} />
    </Dialog>
  );
}

export function ReportButton({ disabled }: { disabled: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => setOpen(true)}>
        <FileText /> Report
      </button>
      {isOpen && <ReportDialog onClose={() => setOpen(false)} />}
    </>
  );
}

import { X } from 'lucide-react';
import { Link } from 'react-router';
import { create } from 'zustand';
import type { ImportReport } from '../../core/datasets/report.ts';
import { counted } from '../../core/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import './import.css';

const useSummary = create<{ studyId?: string; text?: string }>(() => ({}));

export const dismissImportSummary = () => useSummary.setState({}, true);

/** An import leads straight to its results, so what they do not cover is said above them. */
export function showImportSummary(studyId: string, { files, problemCount, preparation }: ImportReport): void {
  const having = (status: string) => files.filter((file) => file.status === status).length;
  const [leftOut, broken] = [having('left-out'), having('syntax-errors')];
  const sentences = [
    leftOut > 0 && `Left out ${counted(leftOut, 'file')}.`,
    broken > 0 && `Read ${counted(broken, 'file')} with syntax errors.`,
    problemCount > 0 && `Found ${counted(problemCount, 'problem')} in rows.`,
    ...preparation,
  ];
  useSummary.setState({ studyId, text: sentences.filter(Boolean).join(' ') });
}

export function ImportSummary({ studyId }: { studyId: string }) {
  const text = useSummary((summary) => summary.studyId === studyId && summary.text);
  if (!text) return null;
  const dismiss = (
    <button type="button" className="quiet small" aria-label="Dismiss" onClick={dismissImportSummary}>
      <X />
    </button>
  );
  return (
    <div className="import-summary">
      <Notice tone="warn" action={dismiss}>
        {text} <Link to={studyPath(studyId, 'files')}>See the import report</Link>
      </Notice>
    </div>
  );
}

import { counted } from '../format.ts';
import type { ImportReport } from './report.ts';

function firstOf(lines: readonly string[], most: number, total: number, noun: string): string[] {
  return total > most ? [...lines.slice(0, most), `And ${counted(total - most, `more ${noun}`)}.`] : [...lines];
}

/** What went wrong, in a few lines. */
export function faultLines({ files, problems, problemCount }: ImportReport, most = 3): string[] {
  const byReason = new Map<string | undefined, string[]>();
  for (const { path, status, detail } of files) {
    if (status === 'left-out' && !byReason.get(detail)?.push(path)) byReason.set(detail, [path]);
  }
  const leftOut = [...byReason].map(([reason, [path, ...others]]) => {
    return `Left out ${path}${others.length > 0 ? ` and ${counted(others.length, 'more file')}` : ''}: ${reason}`;
  });
  const rows = problems.slice(0, most).map(({ path, row, message }) => `${path}, row ${row}: ${message}`);
  return [...firstOf(rows, most, problemCount, 'row'), ...firstOf(leftOut, most, leftOut.length, 'reason')];
}

/** The report as text, for the command line. It says nothing of what was simply read. */
export function reportLines(report: ImportReport): string[] {
  const most = 20;
  const broken = report.files
    .filter((file) => file.status === 'syntax-errors')
    .map((file) => `Read with syntax errors: ${file.path}. ${file.detail ?? ''}`.trimEnd());
  const guesses = report.tables
    .filter((table) => table.guessed)
    .map(({ path, roles, columns }) => {
      const used = Object.entries(roles).map(
        ([role, column]) => `${columns[column] || `column ${column + 1}`} as ${role}`,
      );
      return `In ${path}, read ${used.join(', ')}.`;
    });
  const problems = [...faultLines(report, most), ...firstOf(broken, most, broken.length, 'file')];
  return [...guesses, ...report.notes, ...report.preparation, ...problems];
}

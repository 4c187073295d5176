import { Fault, messageOf } from '../fault.ts';
import { isCancellation } from '../job.ts';
import { OverLimit } from './limits.ts';
import type { FileReport, ImportReport, RowProblem, TableReport } from './report.ts';

const LISTED_PROBLEMS = 10_000;

export const endsImport = (error: unknown) => error instanceof OverLimit || isCancellation(error);

export const reasonOf = (error: unknown) =>
  error instanceof Fault
    ? error.message
    : `It is damaged or cannot be opened (${messageOf(error)}). Save or download it again.`;

/** Keeps account of every file and row while they are read. A later word on a file replaces the earlier. */
export class Ledger {
  readonly files = new Map<string, FileReport>();
  readonly tables: TableReport[] = [];
  readonly notes = new Set<string>();
  readonly #problems: RowProblem[] = [];
  #problemCount = 0;

  read(path: string, detail?: string): void {
    this.files.set(path, { path, status: 'read', ...(detail && { detail }) });
  }

  leaveOut(path: string, detail: string, canTakeBack = false): void {
    this.files.set(path, { path, status: 'left-out', detail, ...(canTakeBack && { canTakeBack }) });
  }

  problem(path: string, row: number, message: string): void {
    if (++this.#problemCount <= LISTED_PROBLEMS) this.#problems.push({ path, row, message });
  }

  /** One file that cannot be read is left out, and the rest go on. */
  async attempt<T>(path: string, read: () => Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      if (endsImport(error)) throw error;
      this.leaveOut(path, reasonOf(error));
    }
  }

  /** Adds this account to an earlier one. */
  report(earlier: ImportReport): ImportReport {
    const files = new Map(earlier.files.map((file) => [file.path, file]));
    for (const [path, file] of this.files) {
      // A file that is in the study stays there, whatever became of a second copy.
      if ((files.get(path)?.status ?? 'left-out') === 'left-out') files.set(path, file);
    }
    const problems = this.#problems.toSorted((x, y) => x.path.localeCompare(y.path) || x.row - y.row);
    return {
      ...earlier,
      files: [...files.values()],
      tables: [...new Map([...earlier.tables, ...this.tables].map((table) => [table.path, table])).values()],
      problems: [...earlier.problems, ...problems].slice(0, LISTED_PROBLEMS),
      problemCount: earlier.problemCount + this.#problemCount,
      notes: [...new Set([...earlier.notes, ...this.notes])],
    };
  }
}

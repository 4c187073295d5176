import type { Job } from '../job.ts';
import type { Fragment, SourceFile } from './dataset.ts';
import type { Entry } from './entries/entry.ts';
import { Ledger } from './ledger.ts';
import { checkLimit } from './limits.ts';
import type { ImportOptions } from './options.ts';
import { PairList } from './pair-list.ts';

/** One import under way: what every reader needs, and what they have found so far. */
export class Reading {
  readonly ledger = new Ledger();
  files: SourceFile[] = [];
  /** Those that were given whole, by id. */
  readonly fragments = new Map<string, Fragment>();
  readonly pairs = new PairList();
  readonly takenBack: ReadonlySet<string>;
  #characters = 0;

  constructor(
    readonly options: ImportOptions,
    readonly job: Job,
  ) {
    this.takenBack = new Set(options.takeBack);
  }

  /** `path` is the file that it came from. */
  addFragment(fragment: Fragment, path: string): void {
    this.count(fragment.code, path);
    this.fragments.set(fragment.id, fragment);
  }

  /** Holds the code in memory to its limit. */
  count(code: string, path: string): void {
    this.#characters += code.length;
    checkLimit('codeCharacters', this.#characters, path);
  }

  /** Several at a time, since a browser takes longer to hand a small file over than we take to read it. */
  async each(entries: readonly Entry[], read: (entry: Entry) => Promise<void>): Promise<void> {
    let next = 0;
    const work = async () => {
      while (next < entries.length) {
        const entry = entries[next++];
        this.job.report({ stage: 'Reading files', done: next, total: entries.length });
        await this.ledger.attempt(entry.path, () => read(entry));
        await this.job.breathe();
      }
    };
    await Promise.all(Array.from({ length: 32 }, work)).finally(() => {
      next = entries.length;
    });
  }
}

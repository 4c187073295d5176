import type { Unit } from '../dataset.ts';
import type { Entry } from '../entries/entry.ts';
import type { Reading } from '../reading.ts';

/** A way in which a benchmark lays out its files, as found in the input. */
export interface Layout {
  readonly name: string;
  /** What its files are cut into unless the user chooses. */
  readonly unit?: Unit;
  /** The files that it reads. */
  readonly own: readonly Entry[];
  /** Tables that go with it. */
  readonly tables?: readonly Entry[];
  read?(reading: Reading): Promise<void>;
}

export type LayoutFinder = (entries: readonly Entry[], reading: Reading) => Layout | undefined;

import type { Fragment } from '../../src/core/datasets/dataset.ts';

export interface Source {
  readonly name: string;
  /** Its share of the loss, relative to the others. */
  readonly weight: number;
  /** For a set with no split: the task that a fragment solves. Half of the tasks are held out. */
  readonly taskOf?: (fragment: Fragment) => string;
  readonly leftOutType?: string;
  /** Every nth pair is used, where scoring all would take long. */
  readonly stride: number;
}

/** What `combined` is fitted on. BigCloneBench's T4 labels are mostly wrong (Krinke and Ragkhitwetsagul, 2025). */
export const SOURCES: readonly Source[] = [
  { name: 'femp', weight: 4, stride: 1 },
  { name: 'bcb', weight: 1.5, stride: 6, leftOutType: 'T4' },
  { name: 'humaneval-x', weight: 1, stride: 4, taskOf: ({ group }) => String(group) },
  { name: 'humaneval-bugs', weight: 0.4, stride: 2, taskOf: ({ id }) => String(/\d+/.exec(id)) },
  { name: 'atcoder', weight: 0.6, stride: 8, taskOf: ({ group }) => String(group) },
];

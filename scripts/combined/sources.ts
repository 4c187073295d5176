import type { Source } from './signals.ts';

/** What `combined` is fitted on. BigCloneBench's T4 labels are mostly wrong (Krinke and Ragkhitwetsagul, 2025). */
export const SOURCES: readonly Source[] = [
  { name: 'femp', weight: 4, stride: 1 },
  { name: 'bcb', weight: 1.5, stride: 6, leftOutType: 'T4' },
  { name: 'humaneval-x', weight: 1, stride: 4, taskOf: ({ group }) => String(group) },
  { name: 'humaneval-bugs', weight: 0.4, stride: 2, taskOf: ({ id }) => String(/\d+/.exec(id)) },
  { name: 'atcoder', weight: 0.6, stride: 8, taskOf: ({ group }) => String(group) },
];

import type { PairType } from '../../core/explore/pair-types.ts';

export const TYPE_NAMES: Record<PairType, string> = {
  T1: 'T1: the same text',
  T2: 'T2: renamed',
  VST3: 'VST3: barely edited',
  ST3: 'ST3: edited',
  MT3: 'MT3: much edited',
  T4: 'T4: other syntax',
  none: 'No type',
};

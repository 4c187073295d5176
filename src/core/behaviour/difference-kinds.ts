/** The ways in which two calls on one input can differ, gravest first. */
export const DIFFERENCE_NAMES = {
  value: 'Return values',
  arguments: 'Changes to arguments',
  printed: 'Printed text',
  throwing: 'One throws, one returns',
  stopping: 'One does not stop',
  rounding: 'Rounding of decimals',
  exception: 'Which exception is thrown',
} as const;

export type DifferenceKind = keyof typeof DIFFERENCE_NAMES;

export const DIFFERENCE_KINDS = Object.keys(DIFFERENCE_NAMES) as DifferenceKind[];

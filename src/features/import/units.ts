import type { Unit } from '../../core/datasets/dataset.ts';

export const UNIT_NAMES: Record<Unit, string> = {
  function: 'Functions',
  file: 'Whole files',
  folder: 'Folders (one submission each)',
};

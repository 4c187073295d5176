import { type ComponentType, lazy } from 'react';
import type { TrainingOptions } from '../../core/training/options.ts';

export interface PrerequisiteProps {
  readonly options: TrainingOptions;
  setOption(key: string, value: number | string): void;
  /** The Start button. Render it once nothing is lacking. */
  readonly children: React.ReactNode;
}

/** By detector: what stands around the Start button, such as the download of a base model. */
export const PREREQUISITES: Readonly<Record<string, ComponentType<PrerequisiteProps>>> = {
  codebert: lazy(async () => ({ default: (await import('./BaseModelGate.tsx')).BaseModelGate })),
};

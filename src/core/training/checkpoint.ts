import { mapValues, readTensors, type Tensors, writeTensors } from './tensors.ts';
import type { CurvePoint } from './trainer.ts';

/** How far a run has come. */
interface Place {
  readonly epoch: number;
  step: number;
  readonly bestEpoch: number;
  readonly bestLoss?: number;
  readonly curve: CurvePoint[];
  /** Of the steps since the curve's last point. */
  readonly losses: number[];
}

const PARTS = ['parameters', 'means', 'scales', 'best'] as const;

/** All that the loop needs to go on as if it had never stopped. */
type Checkpoint = Record<(typeof PARTS)[number], Tensors> & { place: Place };

export function firstCheckpoint(parameters: Tensors): Checkpoint {
  const zeros = mapValues(parameters, ({ shape, values }) => ({ shape, values: new Float32Array(values.length) }));
  const place = { epoch: 0, step: 0, bestEpoch: 0, curve: [], losses: [] };
  return { parameters, means: zeros, scales: zeros, best: parameters, place };
}

export function writeCheckpoint(checkpoint: Checkpoint): Uint8Array {
  const entries = PARTS.flatMap((part) =>
    Object.entries(checkpoint[part]).map(([name, tensor]) => [`${part}/${name}`, tensor]),
  );
  return writeTensors(Object.fromEntries(entries), checkpoint.place);
}

export function readCheckpoint(bytes: Uint8Array): Checkpoint {
  const { tensors, note } = readTensors(bytes);
  const parts = PARTS.map((part) => {
    const own = Object.entries(tensors).filter(([name]) => name.startsWith(`${part}/`));
    return [part, Object.fromEntries(own.map(([name, tensor]) => [name.slice(part.length + 1), tensor]))];
  });
  return { ...Object.fromEntries(parts), place: note };
}

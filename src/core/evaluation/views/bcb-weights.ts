import { sum } from 'd3-array';
import { numberCell } from '../cells.ts';
import type { Cell } from '../figure.ts';
import { isByCloneType, type Slice } from '../slices.ts';

/** Each type's share of BigCloneBench, as ASTNN's authors give them (Zhang et al., 2019). */
const SHARES: Record<string, number> = { T1: 0.005, T2: 0.001, ST3: 0.002, MT3: 0.01, T4: 0.982 };

/** The total by which papers report on BigCloneBench. Undefined unless the clones have just its five types. */
export function weightedAsBcb(slices: readonly Slice[], figure: (slice: Slice) => number): Cell | undefined {
  const types = slices.filter(isByCloneType);
  if (types.map(({ id }) => id).join() !== Object.keys(SHARES).join()) return undefined;
  const parts = types.map((slice) => SHARES[slice.id] * figure(slice));
  return numberCell(parts.some(Number.isNaN) ? Number.NaN : sum(parts));
}

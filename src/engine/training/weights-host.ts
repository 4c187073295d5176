import { Fault } from '../../core/fault.ts';
import type { WeightsHost } from '../../core/training/weights.ts';
import { readModelBytes } from '../../storage/weights.ts';

async function shipped(url: URL): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Fault("The detector's weights did not load.", 'Check the connection and try again.');
  return new Uint8Array(await response.arrayBuffer());
}

export const weightsFor = (studyId: string): WeightsHost => ({ shipped, trained: (id) => readModelBytes(studyId, id) });

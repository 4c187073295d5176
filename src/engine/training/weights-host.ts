import { Fault } from '../../core/fault.ts';
import type { WeightsHost } from '../../core/training/weights.ts';
import { readModel } from '../../storage/weights.ts';

export async function shippedWeights(url: URL): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Fault("The detector's weights did not load.", 'Check the connection and try again.');
  return new Uint8Array(await response.arrayBuffer());
}

export const weightsFor = (studyId: string): WeightsHost => ({
  shipped: shippedWeights,
  trained: async (id) => (await readModel(studyId, id))?.bytes,
});

import type { EmbeddingHost } from '../embedding/host.ts';
import type { Job } from '../job.ts';
import type { Base } from './base.ts';
import { graphUpTo } from './graph.ts';
import { CHARACTERS_PER_TOKEN, runSequences, type Sequence, tokenCount } from './run.ts';

/** States past this much memory are not kept, but computed each time that they are needed. */
const KEPT_BYTES = 800e6;

export type States = ReadonlyMap<Sequence, Float32Array>;

/**
 * What the lowest `layers`, which are not trained, make of each token. ONNX Runtime computes it once, just as it will
 * when scoring. Sequences are told apart by identity.
 */
export async function frozenStates(
  base: Base,
  layers: number,
  all: readonly Sequence[],
  host: EmbeddingHost,
  job: Job,
  keptBytes = KEPT_BYTES,
): Promise<(sequences: readonly Sequence[]) => Promise<States>> {
  const network = {
    name: `${base.name}@lowest ${layers}`,
    graph: graphUpTo(base, layers, 'every'),
    pooling: base.pooling,
    precision: await host.fastestPrecision(),
  };
  const distinct = [...new Set(all)];
  const encoder = await host.encoder(network, tokenCount(distinct) * CHARACTERS_PER_TOKEN);
  let room = keptBytes / (base.width * Float32Array.BYTES_PER_ELEMENT);
  const fitting = distinct.filter(({ length }) => {
    room -= length;
    return room >= 0;
  });
  const total = tokenCount(fitting);
  const kept = new Map<Sequence, Float32Array>();
  let done = 0;
  await runSequences(fitting, encoder, job, (sequence, states) => {
    kept.set(sequence, states);
    done += sequence.length;
    job.report({ stage: 'Running the frozen layers', done, total });
  });

  return async (sequences) => {
    const found = new Map<Sequence, Float32Array>();
    const missing = new Set<Sequence>();
    for (const sequence of sequences) {
      const states = kept.get(sequence);
      if (states) found.set(sequence, states);
      else missing.add(sequence);
    }
    await runSequences(missing, encoder, job, (sequence, states) => found.set(sequence, states));
    return found;
  };
}

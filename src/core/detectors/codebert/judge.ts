import { nn } from '@jax-js/jax';
import type { EmbeddingHost, Precision } from '../../embedding/host.ts';
import type { Job } from '../../job.ts';
import { toArray, toArrays, valuesOf } from '../../training/arrays.ts';
import { tensorsShaped } from '../../training/tensors.ts';
import type { Weights } from '../../training/trainer.ts';
import { graphUpTo } from '../../transformer/graph.ts';
import { CHARACTERS_PER_TOKEN, runSequences, tokenCount } from '../../transformer/run.ts';
import { openTuned } from '../../transformer/tuned.ts';
import { headShapes, logits } from './head.ts';
import { pairReader, type Share } from './pair-reader.ts';

export interface Judgement {
  readonly score: number;
  readonly shares: readonly Share[];
}

/** A token here takes a model of twelve layers many times as long as it takes the default embedder. */
const RELATIVE_COST = 8;

export type Judge = Awaited<ReturnType<typeof loadJudge>>;

/** The trained network, with its layers in ONNX Runtime. */
export async function loadJudge(id: string, weights: Weights, host: EmbeddingHost, loading: Job) {
  const tuned = await openTuned(weights, host, loading);
  const { width } = tuned;
  const head = tensorsShaped(weights.tensors, headShapes(width));
  const read = pairReader(tuned, Number(weights.config.tokens));
  const network = {
    name: `${tuned.name}@${id}`,
    graph: graphUpTo(tuned, tuned.layers, 'pooled'),
    pooling: 'first',
  } as const;

  return async (pairs: readonly (readonly string[])[], precision: Precision, job: Job): Promise<Judgement[]> => {
    const readings = pairs.map(read);
    const sequences = readings.map(({ sequence }) => sequence);
    const work = tokenCount(sequences) * CHARACTERS_PER_TOKEN * RELATIVE_COST;
    const openings = new Float32Array(pairs.length * width);
    await runSequences(sequences, await host.encoder({ ...network, precision }, work), job, (sequence, opening) =>
      openings.set(opening, sequences.indexOf(sequence) * width),
    );
    const scores = valuesOf(nn.sigmoid(logits(toArrays(head), toArray(openings, [pairs.length, width]))));
    return readings.map(({ shares }, pair) => ({ score: scores[pair], shares }));
  };
}

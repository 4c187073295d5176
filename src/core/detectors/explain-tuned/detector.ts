import { EMBEDDING_VERSION } from '../../embedding/embed.ts';
import { embeddingScorer, type Tuning } from '../../embedding/vector-scorer.ts';
import type { Job } from '../../job.ts';
import type { Weights } from '../../training/trainer.ts';
import { loadWeights, weightsId } from '../../training/weights.ts';
import type { Detector, DetectorContext } from '../detector.ts';
import { type ExplainedSide, explanationReading } from '../explain/detector.ts';
import { projector } from './project.ts';

const ID = 'explain-tuned';

const graphs = new WeakMap<Weights, Blob>();

function tuningOf(weights: Weights, { settings, services }: DetectorContext): Tuning {
  const model = String(weights.config.base);
  if (weights.tensors.map) return { model, project: projector(weights.tensors, services.embedding) };
  async function graph(job: Job): Promise<Blob> {
    const { openTuned } = await import('../../transformer/tuned.ts');
    const patched = graphs.get(weights) ?? (await openTuned(weights, services.embedding, job)).graph;
    graphs.set(weights, patched);
    return patched;
  }
  return { model, patch: { id: String(weightsId(ID, settings)), graph } };
}

/** `explain` with the embedder fine-tuned on labelled pairs (Yoshioka, 2024), or with a linear map after it. */
export const explainTunedDetector: Detector<[ExplainedSide, ExplainedSide]> = {
  fingerprint: ({ settings }) => `${explanationReading.version} ${EMBEDDING_VERSION} ${weightsId(ID, settings)}`,

  async prepare(subjects, context, job) {
    const weights = await loadWeights(ID, context);
    const scorer = await embeddingScorer(explanationReading, subjects, context, job, tuningOf(weights, context));
    const { trainedOn } = weights.card;
    const { layers } = weights.config;
    const trained = layers
      ? `The embedder's top ${layers === 1 ? 'layer was' : `${layers} layers were`} fine-tuned on ${trainedOn}.`
      : `Quick mode: only a linear map over the vectors was trained, on ${trainedOn}.`;
    return { ...scorer, notes: [...(scorer.notes ?? []), trained] };
  },
};

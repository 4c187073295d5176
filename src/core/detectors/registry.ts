import { Fault } from '../fault.ts';
import type { Trainable } from '../training/trainer.ts';
import { astnnTraining } from './astnn/training.ts';
import { cclearnerTraining } from './cclearner/training.ts';
import { codebertTraining } from './codebert/training.ts';
import { SIGNALS } from './combined/fusion.ts';
import type { Detector } from './detector.ts';
import { UNMASKED, variantEntry, variantId } from './explain/variants.ts';
import { explainTunedTraining } from './explain-tuned/training.ts';
import { infercodeTraining } from './infercode/training.ts';
import type { DetectorSettings } from './settings.ts';

export interface DetectorEntry {
  readonly id: string;
  readonly name: string;
  /** One sentence on what it compares. */
  readonly summary: string;
  readonly needs: readonly ('explanations' | 'judgements' | 'model')[];
  /** The detectors whose scores it builds on. */
  readonly drawsOn?: readonly string[];
  /** Set where a pair's score depends on the other fragments, so that it must be given them all. */
  readonly readsWholeSet?: boolean;
  /** Pairs from this score up are called clones, until the user moves it. Chosen on training data. */
  readonly threshold: number;
  /** Set where users can train it. */
  readonly training?: Trainable;
  /** For a variant: the detector that it varies, and a name that its repeated runs share. */
  readonly variantOf?: string;
  readonly series?: string;
  /** The study's variant whose explanations it reads in place of the main ones. */
  readonly storedVariant?: string;
  load(): Promise<Detector>;
}

/** The detector whose word on a pair comes first. */
export const VERDICT_DETECTOR = 'combined';

/** Detectors load on first use, so that listing them costs a screen nothing. */
export const DETECTORS: readonly DetectorEntry[] = [
  {
    id: VERDICT_DETECTOR,
    name: 'Combined',
    summary: 'Weighs syntax, behaviour, explanations and code embeddings, whichever are at hand, into one probability.',
    needs: [],
    drawsOn: SIGNALS,
    threshold: 0.5,
    load: async () => (await import('./combined/detector.ts')).combinedDetector,
  },
  {
    id: 'syntax',
    name: 'Syntax',
    summary: 'Compares the text statement by statement, whatever its layout, comments, variable names and order.',
    needs: [],
    threshold: 0.6,
    load: async () => (await import('./syntax/detector.ts')).syntaxDetector,
  },
  {
    id: 'behaviour',
    name: 'Behaviour',
    summary: 'Runs both functions on the same inputs, and looks for one that tells them apart.',
    needs: [],
    threshold: 0.75,
    load: async () => (await import('./behaviour/detector.ts')).behaviourDetector,
  },
  {
    id: 'explain',
    name: 'Explanation',
    summary: 'Compares what the two explanations say, with variable names masked.',
    needs: ['explanations', 'model'],
    threshold: 0.918,
    load: async () => (await import('./explain/detector.ts')).explainDetector,
  },
  {
    id: 'explain-tuned',
    name: 'Tuned explanation',
    summary: 'Compares the two explanations with an embedder that was fine-tuned to notice where functions differ.',
    needs: ['explanations', 'model'],
    threshold: explainTunedTraining.shipped.threshold,
    training: explainTunedTraining,
    load: async () => (await import('./explain-tuned/detector.ts')).explainTunedDetector,
  },
  {
    id: 'llm-direct',
    name: 'LLM judgement',
    summary: 'Shows an LLM both functions, and has it rate from 0 to 10 how alike they are in what they do.',
    needs: ['judgements'],
    threshold: 0.85,
    load: async () => (await import('./llm-direct/detector.ts')).llmDirectDetector,
  },
  {
    id: 'code-embedding',
    name: 'Code embedding',
    summary: 'Compares embeddings of the code itself, without its comments. It needs no LLM.',
    needs: ['model'],
    threshold: 0.787,
    load: async () => (await import('./code-embedding/detector.ts')).codeEmbeddingDetector,
  },
  {
    id: 'corpus',
    name: 'Corpus',
    summary:
      'Learns from this set, with no labels, what is rare and what is boilerplate. Its scores depend on the whole set.',
    needs: [],
    readsWholeSet: true,
    threshold: 0.64,
    load: async () => (await import('./corpus/detector.ts')).corpusDetector,
  },
  {
    id: 'cclearner',
    name: 'CCLearner',
    summary: 'A small trained network weighs how much the two share in each of eight classes of tokens.',
    needs: [],
    threshold: cclearnerTraining.shipped.threshold,
    training: cclearnerTraining,
    load: async () => (await import('./cclearner/detector.ts')).cclearnerDetector,
  },
  {
    id: 'astnn',
    name: 'ASTNN',
    summary: 'A trained network reads the syntax tree statement by statement, and weighs how the two readings differ.',
    needs: [],
    threshold: astnnTraining.shipped.threshold,
    training: astnnTraining,
    load: async () => (await import('./astnn/detector.ts')).astnnDetector,
  },
  {
    id: 'infercode',
    name: 'InferCode',
    summary: 'Compares vectors of the syntax trees, from a network that learns from code with no labels.',
    needs: [],
    threshold: infercodeTraining.shipped.threshold,
    training: infercodeTraining,
    load: async () => (await import('./infercode/detector.ts')).infercodeDetector,
  },
  {
    id: 'codebert',
    name: 'CodeBERT',
    summary: 'A large pre-trained network reads both fragments as one text. You train it on your own labelled pairs.',
    needs: ['model'],
    drawsOn: ['syntax'],
    threshold: 0.5,
    training: codebertTraining,
    load: async () => (await import('./codebert/detector.ts')).codebertDetector,
  },
];

export function detectorEntry(id: string): DetectorEntry {
  const entry = DETECTORS.find((candidate) => candidate.id === id);
  if (entry) return entry;
  const variant = variantEntry(id, detectorEntry('explain'));
  if (variant) return variant;
  throw new Fault(`There is no detector "${id}".`, `Choose one of: ${DETECTORS.map((known) => known.id).join(', ')}.`);
}

/** The threshold of the model that the settings choose, else the detector's own. */
export function defaultThreshold(detector: string, { trainedModels }: DetectorSettings): number {
  return trainedModels[detector]?.threshold ?? detectorEntry(detector).threshold;
}

/** All that a study can be scored with: the detectors, and after `explain` its variants. */
export function studyDetectors({ explanationVariants }: DetectorSettings): DetectorEntry[] {
  const variants = [UNMASKED, ...explanationVariants.map(({ name }) => name)].map(variantId).map(detectorEntry);
  return DETECTORS.flatMap((entry) => (entry.id === 'explain' ? [entry, ...variants] : entry));
}

export function readsExplanations(detector: string): boolean {
  const { needs, drawsOn = [] } = detectorEntry(detector);
  return needs.includes('explanations') || drawsOn.some(readsExplanations);
}

import { embeddingDetector } from '../../embedding/vector-scorer.ts';
import { digestOf, isKeyOfVariant, recordKey, textOf } from '../../llm/explanation.ts';
import { maskExplanation } from '../../llm/mask.ts';
import type { Detector, Subject } from '../detector.ts';

export interface ExplainedSide {
  readonly explanation: string;
  /** The text that was embedded. */
  readonly masked: string;
  readonly pieces: number;
}

export const explanationReading = {
  version: 1,
  stage: 'Masking names',
  textOf: async ({ explanation, code, language }: Subject) =>
    explanation ? maskExplanation(explanation, code, language) : '',
  blank: 'It has no explanation yet.',
  side: ({ explanation = '' }: Subject, masked: string, pieces: number): ExplainedSide => ({
    explanation,
    masked,
    pieces,
  }),
};

/** Explain, mask, embed, compare (Yoshioka, 2024). It reads the explanations that are there, and asks for none. */
export const explainDetector = embeddingDetector(explanationReading);

export const unmaskedDetector = embeddingDetector({
  ...explanationReading,
  stage: 'Reading explanations',
  textOf: async ({ explanation = '' }) => explanation,
});

/** The same method on one of the study's variants, in place of its main explanations. */
export function variantDetector(variant: string): Detector<[ExplainedSide, ExplainedSide]> {
  return {
    fingerprint: (context) =>
      explainDetector.fingerprint(context) +
      digestOf(context.written ?? new Map(), `variant ${variant}`, (key) => isKeyOfVariant(key, variant)),
    prepare(subjects, context, job) {
      const retold = subjects.map((subject) => ({
        ...subject,
        explanation: textOf(context.written?.get(recordKey(subject, variant))),
      }));
      return explainDetector.prepare(retold, context, job);
    },
  };
}

import { embeddingDetector } from '../../embedding/vector-scorer.ts';
import { maskExplanation } from '../../llm/mask.ts';

export interface ExplainedSide {
  readonly explanation: string;
  /** The text that was embedded. */
  readonly masked: string;
  readonly pieces: number;
}

/** Explain, mask, embed, compare (Yoshioka, 2024). It reads the explanations that are there, and asks for none. */
export const explainDetector = embeddingDetector<ExplainedSide>({
  version: 1,
  stage: 'Masking names',
  textOf: async ({ explanation, code, language }) => (explanation ? maskExplanation(explanation, code, language) : ''),
  blank: 'It has no explanation yet.',
  side: ({ explanation = '' }, masked, pieces) => ({ explanation, masked, pieces }),
});

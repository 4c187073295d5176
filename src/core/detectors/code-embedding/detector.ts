import { bareCode } from '../../code/comments.ts';
import { embeddingDetector } from '../../embedding/vector-scorer.ts';
import type { Subject } from '../detector.ts';

export const codeReading = {
  version: 1,
  stage: 'Removing comments',
  // Line ends and indentation differ between copies of a file, and a tokenizer made for code sees them.
  textOf: async (subject: Subject) => (await bareCode(subject)).replace(/\s+/g, ' '),
  blank: 'It has no code but for comments.',
};

/** Embeds the code itself, without its comments. */
export const codeEmbeddingDetector = embeddingDetector({
  ...codeReading,
  side: (_subject, _text, pieces) => ({ pieces }),
});

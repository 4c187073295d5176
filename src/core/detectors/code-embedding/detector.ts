import { stripComments } from '../../code/comments.ts';
import { embeddingDetector } from '../../embedding/vector-scorer.ts';
import type { Subject } from '../detector.ts';

async function bareCode({ code, language, parts }: Subject): Promise<string> {
  if (!parts) return language ? stripComments(code, language) : code;
  const files = parts.map((part) => stripComments(code.slice(part.start, part.end), part.language));
  return (await Promise.all(files)).join('\n');
}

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

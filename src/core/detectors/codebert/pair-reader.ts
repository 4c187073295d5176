import type { EmbeddingModel } from '../../embedding/model-files.ts';
import { textCutter } from '../../embedding/pieces.ts';
import type { Job } from '../../job.ts';
import type { Sequence } from '../../transformer/run.ts';
import { codeReading } from '../code-embedding/detector.ts';
import type { Subject } from '../detector.ts';

/** The opening token, two between the fragments, and the closing one. */
const FRAME = 4;

/** How much of a fragment went into the sequence, in tokens. */
export interface Share {
  readonly read: number;
  readonly total: number;
}

/** Blank for a subject that has no code. */
export async function codeTexts(subjects: readonly Subject[], job: Job): Promise<string[]> {
  const texts: string[] = [];
  for (const subject of subjects) {
    job.report({ stage: codeReading.stage, done: texts.length, total: subjects.length });
    await job.breathe();
    texts.push((await codeReading.textOf(subject)).trim());
  }
  return texts;
}

/** The network is not symmetric, so it always gets a pair in this order. */
export const inOrder = (one: string, other: string) => (one <= other ? [one, other] : [other, one]);

/** Joins two texts as `<s> first </s></s> second </s>`. Where they do not fit, the longer one loses its end first. */
export function pairReader(model: EmbeddingModel, mostTokens: number) {
  const cut = textCutter({ ...model, maxTokens: Infinity });
  const room = Math.min(mostTokens, model.maxTokens) - FRAME;
  const [opening, closing] = cut('').pieces[0];
  const known = new Map<string, Sequence>();
  const tokensOf = (text: string) => {
    const tokens = known.get(text) ?? cut(text).pieces[0].slice(1, -1);
    known.set(text, tokens);
    return tokens;
  };
  return (texts: readonly string[]): { sequence: Sequence; shares: Share[] } => {
    const [one, other] = texts.map(tokensOf);
    const first = one.slice(0, Math.max(room >> 1, room - other.length));
    const second = other.slice(0, room - first.length);
    return {
      sequence: [opening, ...first, closing, closing, ...second, closing],
      shares: [
        { read: first.length, total: one.length },
        { read: second.length, total: other.length },
      ],
    };
  };
}

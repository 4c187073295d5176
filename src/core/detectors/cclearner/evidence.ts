import { sourcesOf } from '../../training/reading.ts';
import type { Subject } from '../detector.ts';
import { CLASS_NAMES, classifyTokens } from './token-classes.ts';

export interface TokenTally {
  readonly text: string;
  /** How often each fragment has it. */
  readonly times: [number, number];
}

interface ClassEvidence {
  readonly name: string;
  readonly similarity: number;
  /** The most frequent first. */
  readonly tokens: readonly TokenTally[];
}

/** The eight classes, in the order in which the network reads them. */
export type CclearnerEvidence = readonly ClassEvidence[];

export function classEvidence(pair: readonly [Subject, Subject], similarities: Float32Array): CclearnerEvidence {
  const tallies = CLASS_NAMES.map(() => new Map<number, TokenTally>());
  for (const [side, subject] of pair.entries()) {
    for (const { code, language } of sourcesOf(subject)) {
      classifyTokens(code, language, (tokenClass, hash, start, end) => {
        const tally: TokenTally = tallies[tokenClass].get(hash) ?? { text: code.slice(start, end), times: [0, 0] };
        tally.times[side]++;
        tallies[tokenClass].set(hash, tally);
      });
    }
  }
  const total = ({ times }: TokenTally) => times[0] + times[1];
  return CLASS_NAMES.map((name, at) => ({
    name,
    similarity: similarities[at],
    tokens: [...tallies[at].values()].sort((one, other) => total(other) - total(one)),
  }));
}

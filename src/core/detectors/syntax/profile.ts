import { mix } from '../../code/hash.ts';
import { lexiconOf } from '../../code/tokens.ts';
import { reaches } from '../../pairs/survey.ts';
import type { CloneType, Subject } from '../detector.ts';
import { Channel } from './channels.ts';
import { readFeatures } from './features.ts';
import { blindToken, listingOf } from './listing.ts';
import { expandMacros } from './macros.ts';
import { OPTIONAL } from './symbols.ts';
import { markTemplate, type Template } from './template.ts';
import type { SparseVector, Weigher } from './weighing.ts';

/** All that scoring needs of a fragment. Template code is in none of it. */
export interface Profile extends SparseVector {
  readonly tokenCount: number;
  readonly hasTemplate: boolean;
  /** Equal for type-1 clones. */
  readonly exactKey: number;
  /** Equal for type-2 clones. */
  readonly shapeKey: number;
  /** Equal where the vectors are too: line breaks can move the ends of statements. */
  readonly twinKey: number;
}

/** 53 bits: among 50,000 fragments, two of 32 bits would collide more often than not. */
class WideHash {
  private high = 1;
  private low = 2;

  add(value: number): void {
    this.high = mix(this.high, value);
    this.low = mix(this.low + value, this.high);
  }

  get value(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }
}

export function profileOf(subject: Subject, template: Template, weigher: Weigher): Profile {
  const listing = listingOf(subject);
  const { tokens, statements } = listing;
  const isTemplate = markTemplate(listing, template);
  const { indents } = lexiconOf(subject.language);
  const [exact, shape, twin] = [new WideHash(), new WideHash(), new WideHash()];
  let tokenCount = 0;
  for (let at = 0; at < statements.length; at++) {
    if (isTemplate[at]) continue;
    const { first, end, depth } = statements[at];
    if (indents) for (const key of [exact, shape]) key.add(depth);
    for (let index = first; index < end; index++) {
      if (tokens.text[index] === OPTIONAL) continue;
      exact.add(tokens.text[index]);
      shape.add(blindToken(tokens, index));
      tokenCount++;
    }
  }
  const code = subject.parts ? subject.code : expandMacros(subject.code, subject.language);
  if (code === subject.code) readFeatures(listing, isTemplate, weigher);
  else {
    const expanded = listingOf({ code, language: subject.language });
    readFeatures(expanded, markTemplate(expanded, template), weigher);
  }
  // Nothing but imports or brackets still has a direction.
  if (weigher.isEmpty && tokenCount > 0) weigher.add(Channel.statement, shape.value, 1);
  const vector = weigher.finish();
  for (const part of [exact.value, shape.value]) twin.add(part);
  for (let at = 0; at < vector.features.length; at++) twin.add(vector.features[at] ^ (vector.weights[at] * 2 ** 30));
  return {
    features: vector.features,
    weights: vector.weights,
    tokenCount,
    hasTemplate: isTemplate.includes(1),
    exactKey: exact.value,
    shapeKey: shape.value,
    twinKey: twin.value,
  };
}

/** The cosine's root lands on BigCloneBench's bands: its ST3 pairs centre on 0.8 and its MT3 pairs on 0.6. */
export const cosineOfScore = (score: number) => score ** 2;

/** Two getters have one shape by chance. From this many tokens the same shape begins to tell, and from that it is sure. */
const TELLING_SHAPE = { from: 12, sure: 40 };
const RENAMED_CREDIT = 0.9;

/** The one score: the vectors' cosine, raised for a type-2 clone to make up for the names and literals that it changed. */
export function similarity(a: Profile, b: Profile, cosine: number): number {
  if (a.tokenCount === 0 || b.tokenCount === 0) return Number.NaN;
  const score = Math.sqrt(Math.min(1, cosine));
  if (a.shapeKey !== b.shapeKey) return score;
  if (a.exactKey === b.exactKey) return 1;
  const trust = (a.tokenCount - TELLING_SHAPE.from) / (TELLING_SHAPE.sure - TELLING_SHAPE.from);
  return score + (1 - score) * RENAMED_CREDIT * Math.max(0, Math.min(1, trust));
}

const BANDS = [
  ['VST3', 0.9],
  ['ST3', 0.7],
  ['MT3', 0.5],
] as const;

export function typeOf(a: Profile, b: Profile, score: number): CloneType | undefined {
  if (Number.isNaN(score)) return undefined;
  if (a.shapeKey === b.shapeKey) return a.exactKey === b.exactKey ? 'T1' : 'T2';
  return BANDS.find(([, from]) => reaches(score, from))?.[0];
}

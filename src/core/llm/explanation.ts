import { contentKey } from '../cache.ts';
import type { Fragment } from '../datasets/dataset.ts';
import type { Outcome } from './ask-all.ts';

/** Who wrote an explanation. Explanations from different sources compare badly, so the app points out a mix. */
export type ExplanationSource =
  | { readonly kind: 'dataset' }
  | { readonly kind: 'edited' }
  | { readonly kind: 'sample' }
  | { readonly kind: 'llm'; readonly host: string; readonly model: string; readonly prompt: string };

/** `seconds` is how long the LLM took, where that was measured. */
export type ExplanationRecord =
  | { readonly status: 'done'; readonly text: string; readonly source: ExplanationSource; readonly seconds?: number }
  | { readonly status: 'failed'; readonly reason: string };

/** A study keeps one record for each distinct code, under this key. It takes the place of the data set's own. */
export function explanationKey(code: string): string {
  return contentKey('explanation-of', code);
}

/** All that LLMs and the user wrote in a study: main explanations, those of variants, and judgements of pairs. */
export type Explanations = ReadonlyMap<string, ExplanationRecord>;

const codeKeys = new WeakMap<object, string>();

/** The key of a function's record among the main explanations, or in a variant. */
export function recordKey(source: { readonly code: string }, variant?: string): string {
  const key = codeKeys.get(source) ?? explanationKey(source.code);
  codeKeys.set(source, key);
  return variant === undefined ? key : `${key}/${variant}`;
}

export function judgementKey(one: { readonly code: string }, other: { readonly code: string }): string {
  return [recordKey(one), recordKey(other)].sort().join('+');
}

const KEY_LENGTH = 32;

export const isJudgementKey = (key: string): boolean => key[KEY_LENGTH] === '+';

export const isKeyOfVariant = (key: string, variant: string): boolean => key.slice(KEY_LENGTH) === `/${variant}`;

/** The `explanationKey` of each piece of code that a record is about. */
export const codeKeysIn = (key: string): string[] =>
  isJudgementKey(key) ? key.split('+') : [key.slice(0, KEY_LENGTH)];

export function recordOf(outcome: Outcome, source: ExplanationSource): ExplanationRecord {
  return 'text' in outcome ? { status: 'done', ...outcome, source } : { status: 'failed', reason: outcome.failure };
}

export const textOf = (record?: ExplanationRecord): string | undefined =>
  record?.status === 'done' ? record.text : undefined;

const digests = new WeakMap<Explanations, Map<string, string>>();

/** A hash of the texts under the wanted keys, for a detector's fingerprint. `name` stands for `isWanted`. */
export function digestOf(records: Explanations, name: string, isWanted: (key: string) => boolean): string {
  const known = digests.get(records) ?? new Map<string, string>();
  digests.set(records, known);
  const texts = () => [...records].flatMap(([key, record]) => (isWanted(key) ? `${key} ${textOf(record) ?? ''}` : []));
  if (!known.has(name)) known.set(name, contentKey('records', JSON.stringify(texts().sort())));
  return known.get(name) as string;
}

export function sourceName(source: ExplanationSource): string {
  if (source.kind === 'llm') return `${source.model} at ${source.host} (prompt: ${source.prompt})`;
  return { dataset: 'the data set', edited: 'your edits', sample: 'the model that wrote the sample' }[source.kind];
}

/** How many explanations each source wrote, most first. Edits are left out, so more than one entry is a mix. */
export function countSources(records: Iterable<ExplanationRecord | undefined>): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const record of records) {
    if (record?.status !== 'done' || record.source.kind === 'edited') continue;
    const name = sourceName(record.source);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort(([, first], [, second]) => second - first);
}

/** A fragment whose exact copy came with an explanation borrows that: a new record would take the place of both. */
export function borrowFromCopies(
  wanted: readonly Fragment[],
  all: readonly Fragment[],
): { borrowed: Map<string, ExplanationRecord>; rest: Fragment[] } {
  const given = new Map(all.flatMap(({ code, explanation }) => (explanation ? [[code, explanation]] : [])));
  const borrowed = new Map<string, ExplanationRecord>();
  const rest: Fragment[] = [];
  for (const fragment of wanted) {
    const text = given.get(fragment.code);
    if (text) borrowed.set(explanationKey(fragment.code), { status: 'done', text, source: { kind: 'dataset' } });
    else rest.push(fragment);
  }
  return { borrowed, rest };
}

import { contentKey } from '../cache.ts';
import type { Fragment } from '../datasets/dataset.ts';

/** Who wrote an explanation. Explanations from different sources compare badly, so the app points out a mix. */
export type ExplanationSource =
  | { readonly kind: 'dataset' }
  | { readonly kind: 'edited' }
  | { readonly kind: 'sample' }
  | { readonly kind: 'llm'; readonly host: string; readonly model: string; readonly prompt: string };

export type ExplanationRecord =
  | { readonly status: 'done'; readonly text: string; readonly source: ExplanationSource }
  | { readonly status: 'failed'; readonly reason: string };

/** A study keeps one record for each distinct code, under this key. It takes the place of the data set's own. */
export function explanationKey(code: string): string {
  return contentKey('explanation-of', code);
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

import { codeKeysIn, explanationKey } from '../core/llm/explanation.ts';
import { type CacheEntry, cacheUse, contentKeyOf, importedKey } from './content-cache.ts';
import { fromParts } from './content-parts.ts';
import { inBatches } from './size.ts';
import type { Snapshot } from './snapshots.ts';
import { contentRows } from './studies.ts';
import { embeddingSchema, type PortableStudy, resultSchema } from './study-file/format.ts';

function vectorsOf(cached: readonly CacheEntry[]): PortableStudy['vectors'] {
  const vectors = new Map<string, PortableStudy['vectors'][number][1]>();
  for (const [storedKey, value] of cached) {
    const key = contentKeyOf(storedKey);
    const embedding = typeof value === 'object' && embeddingSchema.safeParse(value).data;
    // The study reads its imported value before a shared one.
    if (embedding && (key !== storedKey || !vectors.has(key))) vectors.set(key, embedding);
  }
  return [...vectors];
}

/** Of the cache only vectors travel. Explanations of code that the study no longer holds would give that code away. */
export function toPortable({ row, own, cached }: Snapshot): PortableStudy {
  const content = fromParts(own.contents.map(({ part }) => part));
  const held = new Set(
    own.explanations.length > 0 ? content.dataset.fragments.map(({ code }) => explanationKey(code)) : [],
  );
  return {
    name: row.name,
    createdAt: row.createdAt,
    settings: row.settings,
    content,
    explanations: own.explanations
      .filter(({ key }) => codeKeysIn(key).every((code) => held.has(code)))
      .map(({ key, record }) => ({ key, record })),
    marks: own.marks.map(({ a, b, clone }) => ({ a, b, clone })),
    outside: own.outside.map(({ name, ids, a, b, score, notes }) => ({ name, ids, a, b, score, notes })),
    results: own.results.flatMap((result) => resultSchema.safeParse(result).data ?? []),
    weights: own.weights.map(({ name, id, card, bytes }) => ({ name, id, card, bytes })),
    vectors: vectorsOf(cached),
  };
}

export function fromPortable(study: PortableStudy, id: string): Snapshot {
  const { name, createdAt, settings, content, vectors, ...own } = study;
  const importId = crypto.randomUUID();
  const { row, parts } = contentRows({ id, name, createdAt, settings, importId }, content);
  const cached = vectors.map(([key, embedding]): CacheEntry => [importedKey(importId, key), embedding]);
  return { row, own: { ...own, contents: parts, cacheUses: Array.from(inBatches(cached), cacheUse) }, cached };
}

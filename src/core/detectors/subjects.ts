import type { Dataset, Fragment } from '../datasets/dataset.ts';
import { type ExplanationRecord, explanationKey } from '../llm/explanation.ts';
import type { Subject } from './detector.ts';

export type Explanations = ReadonlyMap<string, ExplanationRecord>;

const keys = new WeakMap<Fragment, string>();

/** The study's own record where it has one, else the explanation that came with the data set. */
export function explanationOf(fragment: Fragment, explanations: Explanations): ExplanationRecord | undefined {
  if (explanations.size > 0) {
    const key = keys.get(fragment) ?? explanationKey(fragment.code);
    keys.set(fragment, key);
    const own = explanations.get(key);
    if (own) return own;
  }
  return fragment.explanation ? { status: 'done', text: fragment.explanation, source: { kind: 'dataset' } } : undefined;
}

function placeOf({ origins }: Fragment, { files, unit }: Dataset): Pick<Subject, 'context' | 'parts'> {
  if (!origins) return {};
  if (unit === 'function') {
    const [{ file, start, end }] = origins;
    return { context: { text: files[file].text, start, end } };
  }
  if (unit === 'file') return {};
  let next = 0;
  const parts = origins.map((origin) => {
    const start = next;
    const end = start + origin.end - origin.start;
    next = end + 1;
    return { start, end, language: files[origin.file].language };
  });
  return { parts };
}

export function subjectsOf(dataset: Dataset, explanations: Explanations): Subject[] {
  return dataset.fragments.map((fragment) => {
    const record = explanationOf(fragment, explanations);
    const explanation = record?.status === 'done' ? record.text : undefined;
    return { code: fragment.code, language: fragment.language, explanation, ...placeOf(fragment, dataset) };
  });
}

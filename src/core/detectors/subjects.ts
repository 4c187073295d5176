import type { Dataset, Fragment } from '../datasets/dataset.ts';
import { type ExplanationRecord, type Explanations, recordKey, textOf } from '../llm/explanation.ts';
import type { Subject } from './detector.ts';

/** The study's own record where it has one. Else, but not in a variant, the explanation that came with the data set. */
export function explanationOf(
  fragment: Fragment,
  explanations: Explanations,
  variant?: string,
): ExplanationRecord | undefined {
  const own = explanations.size > 0 ? explanations.get(recordKey(fragment, variant)) : undefined;
  if (own || variant !== undefined) return own;
  return fragment.explanation ? { status: 'done', text: fragment.explanation, source: { kind: 'dataset' } } : undefined;
}

export function placeOf({ origins }: Fragment, { files, unit }: Dataset): Pick<Subject, 'context' | 'parts'> {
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
    const explanation = textOf(explanationOf(fragment, explanations));
    return { code: fragment.code, language: fragment.language, explanation, ...placeOf(fragment, dataset) };
  });
}

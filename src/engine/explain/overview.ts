import type { Fragment } from '../../core/datasets/dataset.ts';
import { explanationOf } from '../../core/detectors/subjects.ts';
import { countSources, type ExplanationRecord, isJudgementKey } from '../../core/llm/explanation.ts';
import { type FragmentView, fragmentView } from '../fragment-view.ts';
import type { Session } from '../session.ts';

export type Status = 'done' | 'failed' | 'missing';

export interface Overview {
  /** Fragments by status. */
  readonly counts: Readonly<Record<Status, number>>;
  readonly sources: readonly (readonly [name: string, count: number])[];
}

export interface Entry extends FragmentView {
  readonly record?: ExplanationRecord;
  /** The explanation that came with the data set, whether or not it is in use. */
  readonly original?: string;
}

const statusOf = (record?: ExplanationRecord): Status => record?.status ?? 'missing';

export function overviewOf({ dataset, explanations }: Session, variant?: string): Overview {
  const records = dataset.fragments.map((fragment) => explanationOf(fragment, explanations, variant));
  const counts = { done: 0, failed: 0, missing: 0 };
  for (const record of records) counts[statusOf(record)]++;
  return { counts, sources: countSources(records) };
}

/** The indices of the fragments that have this status, and this text in their id, name or explanation. */
export function findEntries(
  { dataset, explanations }: Session,
  status: Status | 'all',
  text: string,
  variant?: string,
): Uint32Array {
  const wanted = text.trim().toLowerCase();
  const matches = (fragment: Fragment) => {
    const record = explanationOf(fragment, explanations, variant);
    if (status !== 'all' && status !== statusOf(record)) return false;
    const texts = [fragment.id, fragment.name, record?.status === 'done' ? record.text : record?.reason];
    return texts.some((candidate) => candidate?.toLowerCase().includes(wanted));
  };
  return Uint32Array.from(dataset.fragments.keys()).filter((index) => matches(dataset.fragments[index]));
}

export function entryAt({ dataset, explanations }: Session, index: number, variant?: string): Entry {
  const fragment = dataset.fragments[index];
  return {
    ...fragmentView(dataset, index),
    record: explanationOf(fragment, explanations, variant),
    original: variant === undefined ? fragment.explanation : undefined,
  };
}

/** How many pairs have a judgement, or failed to get one, and who judged. */
export function judgementsIn({ explanations }: Session) {
  const records = [...explanations].flatMap(([key, record]) => (isJudgementKey(key) ? record : []));
  const done = records.filter(({ status }) => status === 'done').length;
  return { done, failed: records.length - done, sources: countSources(records) };
}

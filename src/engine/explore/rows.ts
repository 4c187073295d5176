import type { Dataset } from '../../core/datasets/dataset.ts';
import { type FragmentView, fragmentView } from '../fragment-view.ts';

/** A fragment as lists name it. */
export interface FragmentRow extends Pick<FragmentView, 'id' | 'title' | 'place'> {
  readonly index: number;
}

export function fragmentRow(dataset: Dataset, index: number): FragmentRow {
  const { id, title, place } = fragmentView(dataset, index);
  return { index, id, title, place };
}

/** The rows from `from` up to `to` of a long list. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Page<Row> {
  readonly from: number;
  readonly rows: readonly Row[];
  readonly total: number;
}

export function pageOf<Row>(total: number, { from, to }: Span, rowAt: (index: number) => Row): Page<Row> {
  return { from, total, rows: Array.from({ length: Math.min(to, total) - from }, (_, at) => rowAt(from + at)) };
}

import { type ReactNode, useState } from 'react';
import type { FragmentRow, Page, Span } from '../../../engine/explore/rows.ts';
import { useExploration } from '../use-exploration.ts';
import { PagedList } from './PagedList.tsx';

interface Props<Row> {
  label: string;
  page: Page<Row>;
  onSpan: (span: Span) => void;
  /** Fetches rows that the keys reach. */
  fetch: (span: Span) => Promise<Page<Row>>;
  children: (row: Row) => ReactNode;
}

/** Fragments, of which the one picked goes to the preview. */
export function FragmentList<Row extends FragmentRow>({ label, page, onSpan, fetch, children }: Props<Row>) {
  const { address, change } = useExploration();
  const [picked, setPicked] = useState<{ id: string; index: number }>();
  const current = picked && picked.id === address.a && !address.b ? picked.index : -1;
  const pick = ({ id }: Row, index: number, history?: 'replace') => {
    setPicked({ id, index });
    change({ a: id, b: undefined }, history);
  };
  const step = async (steps: number) => {
    const index = Math.max(0, Math.min(page.total - 1, (picked?.index ?? -1) + steps));
    const row = page.rows[index - page.from] ?? (await fetch({ from: index, to: index + 1 })).rows[0];
    if (row) pick(row, index, 'replace');
  };
  return (
    <PagedList {...{ label, page, onSpan, current }} count={page.total} onPick={pick} onStep={step}>
      {children}
    </PagedList>
  );
}

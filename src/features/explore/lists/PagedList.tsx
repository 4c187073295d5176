import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Page, Span } from '../../../engine/explore/rows.ts';

const ROW_HEIGHT = 44;
/** Firefox lays out nothing taller than 17 million pixels, so a longer list scrolls more than a pixel per pixel. */
const MOST_HEIGHT = 8_000_000;
const PAGE = 20;
const OVERSCAN = 2;

export const FIRST_SPAN: Span = { from: 0, to: 2 * PAGE };

interface Props<Row> {
  label: string;
  count: number;
  /** The rows that have come. */
  page?: Page<Row>;
  /** Told which rows to fetch. */
  onSpan: (span: Span) => void;
  /** The row that is highlighted and kept in view; -1 for none. */
  current: number;
  onPick: (row: Row, index: number) => void;
  /** Takes the arrow, page and end keys, as a number of rows to move. */
  onStep: (steps: number) => void;
  onEnter?: () => void;
  children: (row: Row, index: number) => ReactNode;
}

/** A list of up to millions of rows, of which only those in view are fetched and drawn. */
export function PagedList<Row>({ label, count, page, onSpan, current, onPick, onStep, onEnter, children }: Props<Row>) {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ scrollTop, height }, setViewport] = useState({ scrollTop: 0, height: PAGE * ROW_HEIGHT });
  const fullHeight = count * ROW_HEIGHT;
  const stretch = fullHeight > MOST_HEIGHT ? (fullHeight - height) / (MOST_HEIGHT - height) : 1;
  const top = Math.min(scrollTop * stretch, Math.max(0, fullHeight - height));
  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - OVERSCAN);
  const last = Math.min(count, Math.ceil((top + height) / ROW_HEIGHT) + OVERSCAN);

  const from = Math.max(0, Math.floor(first / PAGE - 0.5) * PAGE);
  const to = Math.max(FIRST_SPAN.to, Math.ceil(last / PAGE + 0.5) * PAGE);
  useEffect(() => onSpan({ from, to }), [onSpan, from, to]);

  const measure = (element: HTMLElement) => setViewport({ scrollTop: element.scrollTop, height: element.clientHeight });
  const onResize = useEffectEvent(measure);
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => onResize(target as HTMLElement));
    observer.observe(scroller.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  const reveal = useEffectEvent((row: number, room: number) => {
    const wanted = Math.min(row * ROW_HEIGHT, Math.max(top, (row + 1) * ROW_HEIGHT - room));
    if (row >= 0 && row < count && wanted !== top) scroller.current?.scrollTo({ top: wanted / stretch });
  });
  useEffect(() => reveal(current, height), [current, height]);

  const onKeyDown = (event: KeyboardEvent) => {
    const screenful = Math.floor(height / ROW_HEIGHT);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: screenful, PageUp: -screenful, End: count, Home: -count }[
      event.key
    ];
    if (event.key === 'Enter') onEnter?.();
    if (steps === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    onStep(steps);
  };
  const start = Math.max(first, page?.from ?? 0);
  const rows = page?.rows.slice(start - page.from, Math.max(0, last - page.from)) ?? [];
  return (
    <div ref={scroller} className="paged-list" onScroll={({ currentTarget }) => measure(currentTarget)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: rows come and go, so the list holds the focus for them. */}
      <ul aria-label={label} tabIndex={0} style={{ height: Math.min(fullHeight, MOST_HEIGHT) }} onKeyDown={onKeyDown}>
        {rows.map((row, at) => {
          const index = start + at;
          const y = index * ROW_HEIGHT - top + top / stretch;
          return (
            <li key={index} aria-posinset={index + 1} aria-setsize={count} style={{ top: y, height: ROW_HEIGHT }}>
              <button
                type="button"
                tabIndex={-1}
                aria-current={index === current}
                onClick={({ currentTarget }) => {
                  currentTarget.closest('ul')?.focus({ preventScroll: true });
                  onPick(row, index);
                }}
              >
                {children(row, index)}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

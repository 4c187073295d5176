import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';

interface Props<T> {
  label: string;
  items: readonly T[];
  /** A first guess in pixels; rows are measured. */
  rowHeight: number;
  maxHeight: string;
  children: (item: T, index: number) => ReactNode;
}

/** A scrolling list that draws only the rows in view. */
export function VirtualList<T>({ label, items, rowHeight, maxHeight, children }: Props<T>) {
  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section ref={scroller} tabIndex={0} aria-label={label} style={{ maxHeight, overflowY: 'auto' }}>
      <ul
        style={{ height: virtualizer.getTotalSize(), position: 'relative', margin: 0, padding: 0, listStyle: 'none' }}
      >
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            style={{ position: 'absolute', insetInline: 0, top: start }}
          >
            {children(items[index], index)}
          </li>
        ))}
      </ul>
    </section>
  );
}

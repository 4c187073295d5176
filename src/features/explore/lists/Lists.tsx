import { Tabs } from 'radix-ui';
import { lazy, Suspense, useEffect, useRef } from 'react';
import type { Address } from '../address.ts';
import { SelectionList } from '../preview/SelectionList.tsx';
import { usePairActions } from '../preview/use-pair-actions.ts';
import { useExploration } from '../use-exploration.ts';
import { ClusterList } from './ClusterList.tsx';
import { PairList } from './PairList.tsx';
import { SearchPanel } from './SearchPanel.tsx';

const Preview = lazy(async () => ({ default: (await import('../preview/Preview.tsx')).Preview }));

/** Of the preview, in pixels: a phone's rail, and a heading above it. */
const LEAST_SHOWN = 100;

export function Lists() {
  const { address, change, question } = useExploration();
  const actions = usePairActions();
  const preview = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: on a narrow screen, each pair that is picked opens far below.
  useEffect(() => {
    const pane = preview.current;
    if (pane && pane.getBoundingClientRect().top > innerHeight - LEAST_SHOWN) pane.scrollIntoView({ block: 'nearest' });
  }, [address.a, address.b]);
  return (
    <div className="explore-lists">
      <Tabs.Root
        className="card explore-pane"
        value={address.list}
        onValueChange={(list) => change({ list: list as Address['list'] })}
      >
        <Tabs.List className="explore-tabs" aria-label="Lists">
          <Tabs.Trigger value="pairs">Pairs</Tabs.Trigger>
          <Tabs.Trigger value="clusters">Clusters</Tabs.Trigger>
          <Tabs.Trigger value="search">Search</Tabs.Trigger>
          {address.list === 'pairs' && (
            <span className="hint key-hint" aria-hidden="true">
              <kbd>J</kbd> <kbd>K</kbd> step through
            </span>
          )}
        </Tabs.List>
        <Tabs.Content className="list-pane" value={address.list} tabIndex={-1}>
          {address.list === 'pairs' && <PairList actions={actions} />}
          {address.list === 'clusters' && <ClusterList />}
          {address.list === 'search' && <SearchPanel />}
        </Tabs.Content>
      </Tabs.Root>
      {address.a ? (
        <section ref={preview} className="card explore-pane preview" aria-label="Preview">
          <Suspense>
            <Preview a={address.a} b={address.b} actions={actions} />
          </Suspense>
        </section>
      ) : (
        question.filter.selection && <SelectionList key={question.filter.selection} />
      )}
    </div>
  );
}

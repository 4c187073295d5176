import { Tabs } from 'radix-ui';
import { engine } from '../../../engine/client.ts';
import { type Address, addressNow } from '../../explore/address.ts';
import { ClusterList } from '../../explore/lists/ClusterList.tsx';
import { PairList } from '../../explore/lists/PairList.tsx';
import { SelectionList } from '../../explore/preview/SelectionList.tsx';
import { useExploration } from '../../explore/use-exploration.ts';

export function ReportLists() {
  const { address, change, question, listQuestion, rowCount } = useExploration();
  const actions = {
    async step(steps: number) {
      const { a, b } = addressNow();
      const next = await engine().explore.pairAfter(listQuestion, rowCount, steps, a && b ? { a, b } : undefined);
      if (next) change(next, 'replace');
    },
    compare: () => document.querySelector('.report-pair')?.scrollIntoView(),
  };
  const list = address.list === 'clusters' ? 'clusters' : 'pairs';
  return (
    <div className="explore-lists">
      <Tabs.Root
        className="card explore-pane"
        value={list}
        onValueChange={(to) => change({ list: to as Address['list'] })}
      >
        <Tabs.List className="explore-tabs" aria-label="Lists">
          <Tabs.Trigger value="pairs">Pairs</Tabs.Trigger>
          <Tabs.Trigger value="clusters">Clusters</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content className="list-pane" value={list} tabIndex={-1}>
          {list === 'pairs' ? <PairList actions={actions} /> : <ClusterList />}
        </Tabs.Content>
      </Tabs.Root>
      {question.filter.selection && <SelectionList key={question.filter.selection} />}
    </div>
  );
}

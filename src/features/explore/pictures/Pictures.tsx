import { Tabs } from 'radix-ui';
import { lazy, Suspense } from 'react';
import { useOwnTurn } from '../../../ui/use-own-turn.ts';
import type { Address } from '../address.ts';
import { useExploration } from '../use-exploration.ts';

const PICTURES = {
  matrix: lazy(async () => ({ default: (await import('../matrix/Matrix.tsx')).Matrix })),
  map: lazy(async () => ({ default: (await import('../map/FragmentMap.tsx')).FragmentMap })),
  plot: lazy(async () => ({ default: (await import('../plot/SimilarityPlot.tsx')).SimilarityPlot })),
};

export function Pictures() {
  const { address, change } = useExploration();
  const Shown = PICTURES[address.view];
  // The ranked list asks the engine first.
  const hasTurn = useOwnTurn();
  return (
    <Tabs.Root
      className="card explore-pane"
      value={address.view}
      onValueChange={(view) => change({ view: view as Address['view'] })}
    >
      <Tabs.List className="explore-tabs" aria-label="Pictures">
        <Tabs.Trigger value="matrix">Matrix</Tabs.Trigger>
        <Tabs.Trigger value="map">Map</Tabs.Trigger>
        <Tabs.Trigger value="plot">Syntax and function</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content className="picture-pane" value={address.view} tabIndex={-1}>
        <Suspense key={address.view}>{hasTurn && <Shown />}</Suspense>
      </Tabs.Content>
    </Tabs.Root>
  );
}

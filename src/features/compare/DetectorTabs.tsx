import { Tabs } from 'radix-ui';
import { useState } from 'react';
import { DETECTORS, detectorEntry, VERDICT_DETECTOR } from '../../core/detectors/registry.ts';
import { ScoreTab } from './ScoreTab.tsx';
import type { FragmentPair } from './use-comparison.ts';

const BEHIND_VERDICT = detectorEntry(VERDICT_DETECTOR).drawsOn ?? [];

export const TAB_DETECTORS = [
  ...BEHIND_VERDICT.map(detectorEntry),
  ...DETECTORS.filter(({ id }) => id !== VERDICT_DETECTOR && !BEHIND_VERDICT.includes(id)),
];

/** Those behind the verdict are scored at once. The others may need a download or the whole set, so they wait to be asked. */
export function DetectorTabs({ pair, selected }: { pair: FragmentPair; selected: string }) {
  const [asked, setAsked] = useState(BEHIND_VERDICT);
  if (!asked.includes(selected)) setAsked([...asked, selected]);
  return (
    <Tabs.List className="detector-tabs" aria-label="Detectors">
      {TAB_DETECTORS.map((entry) => (
        <ScoreTab key={entry.id} detector={entry} pair={pair} isAsked={asked.includes(entry.id)} />
      ))}
      {asked.length < TAB_DETECTORS.length && (
        <span className="hint other-tabs" aria-hidden>
          Also score with
        </span>
      )}
    </Tabs.List>
  );
}

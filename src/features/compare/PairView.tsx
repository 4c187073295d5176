import { Tabs } from 'radix-ui';
import { Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { DETECTORS, detectorEntry } from '../../core/detectors/registry.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PairExplanations } from '../explain/PairExplanations.tsx';
import { EVIDENCE_VIEWS } from './evidence/views.ts';
import { FragmentCode } from './FragmentCode.tsx';
import { ScoreTab } from './ScoreTab.tsx';
import { type FragmentPair, useComparison, useFragmentPair } from './use-comparison.ts';
import './compare.css';

function Evidence({ detector, pair, codeIsShown }: { detector: string; pair: FragmentPair; codeIsShown?: boolean }) {
  const comparison = useComparison(detector, pair);
  const view = comparison.data?.evidence === undefined ? undefined : EVIDENCE_VIEWS[detector];
  return (
    <>
      <p className="hint">{[detectorEntry(detector).summary, ...(comparison.data?.notes ?? [])].join(' ')}</p>
      <Loaded query={comparison}>
        {({ abstention, evidence }) => (
          <Suspense fallback={<Busy />}>
            {abstention && <Notice>{abstention}</Notice>}
            {view && <view.View {...pair} evidence={evidence as never} />}
          </Suspense>
        )}
      </Loaded>
      {!view?.showsCode && !codeIsShown && (
        <div className="columns">
          <FragmentCode fragment={pair.a} />
          <FragmentCode fragment={pair.b} />
        </div>
      )}
    </>
  );
}

/** Two fragments of the open study, by id: each detector's score and evidence, and both explanations. */
export function PairView({ a, b, codeIsShown }: { a: string; b: string; codeIsShown?: boolean }) {
  const [parameters, setParameters] = useSearchParams();
  const wanted = parameters.get('detector');
  const detector = DETECTORS.find(({ id }) => id === wanted)?.id ?? DETECTORS[0].id;
  const choose = (chosen: string) =>
    setParameters({ ...Object.fromEntries(parameters), detector: chosen }, { replace: true });
  return (
    <Loaded query={useFragmentPair(a, b)}>
      {(pair) => (
        <>
          <Tabs.Root className="stack" value={detector} onValueChange={choose}>
            <Tabs.List className="score-tabs" aria-label="Detectors">
              {DETECTORS.map((entry) => (
                <ScoreTab key={entry.id} detector={entry} pair={pair} />
              ))}
            </Tabs.List>
            <Tabs.Content value={detector} className="stack">
              <Evidence detector={detector} pair={pair} codeIsShown={codeIsShown} />
            </Tabs.Content>
          </Tabs.Root>
          <PairExplanations a={a} b={b} />
        </>
      )}
    </Loaded>
  );
}

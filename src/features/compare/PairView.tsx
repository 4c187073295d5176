import { Tabs } from 'radix-ui';
import { Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { detectorEntry } from '../../core/detectors/registry.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PairExplanations } from '../explain/PairExplanations.tsx';
import { DetectorTabs, TAB_DETECTORS } from './DetectorTabs.tsx';
import { EVIDENCE_VIEWS } from './evidence/views.ts';
import { FragmentCode } from './FragmentCode.tsx';
import { type FragmentPair, useComparison, useFragmentPair } from './use-comparison.ts';
import { VerdictCard } from './VerdictCard.tsx';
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

/** Two fragments of the open study, by id: the verdict, each detector's score and evidence, and both explanations. */
export function PairView({ a, b, codeIsShown }: { a: string; b: string; codeIsShown?: boolean }) {
  const [parameters, setParameters] = useSearchParams();
  // A variant, as in `explain:no masking`, is shown on its detector's tab.
  const wanted = parameters.get('detector')?.split(':')[0];
  const detector = (TAB_DETECTORS.find(({ id }) => id === wanted) ?? TAB_DETECTORS[0]).id;
  const choose = (chosen: string) =>
    setParameters({ ...Object.fromEntries(parameters), detector: chosen }, { replace: true });
  return (
    <Loaded query={useFragmentPair(a, b)}>
      {(pair) => (
        <>
          <VerdictCard pair={pair} />
          <Tabs.Root className="stack" activationMode="manual" value={detector} onValueChange={choose}>
            <DetectorTabs pair={pair} selected={detector} />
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

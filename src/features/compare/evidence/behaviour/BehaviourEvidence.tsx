import type { BehaviourEvidence as Evidence } from '../../../../core/detectors/behaviour/evidence.ts';
import { counted, formatCount, formatPercent } from '../../../../core/format.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import type { EvidenceProps } from '../views.ts';
import { CountedKinds, EntryPoints } from './Choices.tsx';
import { OwnInput } from './OwnInput.tsx';
import { TrialCard } from './TrialCard.tsx';
import { TrialTable } from './TrialTable.tsx';
import './behaviour.css';

const ODD_INPUTS = {
  boundary: 'Every difference found needs something empty, zero, negative or odder still.',
  extreme: 'Every difference found needs an extreme value: a huge number, NaN, a rare character or the like.',
  null: 'Every difference found needs a null or an extreme value.',
};

function Result({ result, sides, trials }: Evidence) {
  if (result.kind === 'unknown') return <Notice tone="warn">{result.reason} There is no score.</Notice>;
  const judged = trials.filter(({ isJudged }) => isJudged).length;
  if (result.kind === 'differ') {
    const differing = trials.filter(({ difference }) => difference).length;
    return (
      <Notice tone="warn">
        <strong>They differ</strong> on {formatCount(differing)} of {counted(judged, 'input')} that could be judged.
        This is the smallest found. {result.onlyOn && ODD_INPUTS[result.onlyOn]}
      </Notice>
    );
  }
  const [a, b] = sides.map(({ reached }) => formatPercent(reached, 0));
  return (
    <Notice tone="good">
      <strong>No difference in {counted(judged, 'input')}</strong>, which reached {a} of the branches of A and {b} of
      those of B. That is evidence, not proof.
      {judged < trials.length &&
        ` On ${counted(trials.length - judged, 'more input')}, a call ran out of budget or could not be run.`}
    </Notice>
  );
}

export function BehaviourEvidence({ evidence, a, b }: EvidenceProps<Evidence>) {
  const { result, sides, parameters, trials } = evidence;
  const witness = result.kind === 'differ' ? result.witness : undefined;
  const labels = [`A: ${sides[0].entry}`, `B: ${sides[1].entry}`] as const;
  const example = (witness ?? trials[0])?.input ?? [];
  return (
    <div className="stack behaviour">
      <Result {...evidence} />
      <EntryPoints sides={sides} fragments={[a.id, b.id]} />
      {parameters && (
        <>
          {witness && (
            <section className="card" aria-label="Smallest input">
              <TrialCard trial={witness} parameters={parameters} labels={labels} />
            </section>
          )}
          {parameters.length > 0 && (
            <OwnInput
              key={JSON.stringify([a.code, b.code, parameters])}
              pair={[a.id, b.id]}
              {...{ parameters, labels, example }}
            />
          )}
          <TrialTable trials={trials} parameters={parameters} labels={labels} />
          <CountedKinds />
        </>
      )}
    </div>
  );
}

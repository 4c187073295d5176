import type { BehaviourEvidence } from '../../../core/detectors/behaviour/evidence.ts';
import { detectorEntry } from '../../../core/detectors/registry.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { TrialCard } from '../../compare/evidence/behaviour/TrialCard.tsx';
import { TrialTable } from '../../compare/evidence/behaviour/TrialTable.tsx';
import { SyntaxEvidence } from '../../compare/evidence/syntax/SyntaxEvidence.tsx';
import { SIDES } from '../../compare/use-pasted-pair.ts';
import { type Pair, useQuick, useSlowComparison } from '../use-live.ts';
import '../../compare/evidence/behaviour/behaviour.css';

const LABELS = [SIDES[0].label, SIDES[1].label] as const;

export function Matches({ pair }: { pair: Pair }) {
  // Evidence points into the code that it was made from, so the two must change together.
  const query = useQuick(['matches', pair], async (quick) => ({
    fragments: pair.map((snippet, side) => ({
      ...snippet,
      id: LABELS[side],
      title: LABELS[side],
      place: '',
      firstLine: 1,
    })),
    ...(await quick.syntax(pair)),
  }));
  return (
    <Loaded query={query}>
      {({ fragments: [a, b], evidence, abstention }) =>
        evidence ? <SyntaxEvidence {...{ a, b, evidence }} /> : <Notice>{abstention}</Notice>
      }
    </Loaded>
  );
}

function RunEvidence({ evidence, isStale }: { evidence: BehaviourEvidence; isStale: boolean }) {
  const { result, parameters, trials } = evidence;
  return (
    <div className="stack behaviour" aria-busy={isStale}>
      {parameters && result.kind === 'differ' && (
        <TrialCard trial={result.witness} parameters={parameters} labels={LABELS} />
      )}
      {result.kind === 'alike' && <Notice tone="good">No input told them apart. That is evidence, not proof.</Notice>}
      {result.kind === 'unknown' && <Notice tone="warn">{result.reason}</Notice>}
      {parameters && <TrialTable trials={trials} parameters={parameters} labels={LABELS} />}
    </div>
  );
}

export function Runs({ pair }: { pair: Pair }) {
  const query = useSlowComparison(detectorEntry('behaviour'), pair);
  return (
    <Loaded query={query} label="Running both…">
      {({ evidence, abstention }) =>
        evidence ? (
          <RunEvidence evidence={evidence as BehaviourEvidence} isStale={query.isPlaceholderData} />
        ) : (
          <Notice>{abstention}</Notice>
        )
      }
    </Loaded>
  );
}

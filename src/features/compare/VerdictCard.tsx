import { CircleAlert, CircleCheck, CircleX, EqualApproximately } from 'lucide-react';
import { type CombinedEvidence, verdictOf } from '../../core/detectors/combined/verdict.ts';
import { VERDICT_DETECTOR } from '../../core/detectors/registry.ts';
import { formatPercent } from '../../core/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useThreshold } from '../study/use-study.ts';
import { type FragmentPair, useComparison } from './use-comparison.ts';

const LOOKS = {
  same: { tone: 'good', Icon: CircleCheck },
  nearly: { tone: 'info', Icon: EqualApproximately },
  deceptive: { tone: 'warn', Icon: CircleAlert },
  different: { tone: 'bad', Icon: CircleX },
};

function Verdict({ evidence, threshold }: { evidence: CombinedEvidence; threshold: number }) {
  const { kind, headline, cloneType, reasons } = verdictOf(evidence, threshold);
  const { tone, Icon } = LOOKS[kind];
  return (
    <div className={`verdict-banner ${tone}`}>
      <Icon />
      <div>
        <div className="row">
          <h2>{headline}</h2>
          {cloneType && <span className="badge">{cloneType}</span>}
        </div>
        <p>{reasons}</p>
      </div>
      <p className="probability">
        {/* A fitted model is never certain, so rounding must not say that it is. */}
        <strong>{formatPercent(Math.max(0.01, Math.min(0.99, evidence.probability)), 0)}</strong>
        <span>likely to do the same</span>
      </p>
    </div>
  );
}

export function VerdictCard({ pair }: { pair: FragmentPair }) {
  const [threshold] = useThreshold(VERDICT_DETECTOR);
  return (
    <section className="stack verdict-card" aria-label="Verdict">
      <Loaded query={useComparison(VERDICT_DETECTOR, pair)} label="Weighing the evidence…">
        {({ score, evidence, abstention, notes }) => (
          <>
            {Number.isNaN(score) ? (
              <Notice>{abstention ?? 'No detector can score this pair.'}</Notice>
            ) : (
              <Verdict evidence={evidence as CombinedEvidence} threshold={threshold} />
            )}
            {notes.length > 0 && <Notice tone="warn">{notes.join(' ')}</Notice>}
          </>
        )}
      </Loaded>
    </section>
  );
}

import type { ExplainedSide } from '../../../core/detectors/explain/detector.ts';
import type { EvidenceProps } from './views.ts';

function Masked({ title, side }: { title: string; side: ExplainedSide }) {
  return (
    <section className="card stack">
      <h3>{title}</h3>
      <p style={{ overflowWrap: 'anywhere' }}>{side.masked}</p>
    </section>
  );
}

export function MaskedExplanations({ evidence: [left, right] }: EvidenceProps<[ExplainedSide, ExplainedSide]>) {
  return (
    <div className="columns">
      <Masked title="First explanation, as embedded" side={left} />
      <Masked title="Second explanation, as embedded" side={right} />
    </div>
  );
}

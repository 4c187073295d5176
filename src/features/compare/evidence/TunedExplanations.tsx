import type { ExplainedSide } from '../../../core/detectors/explain/detector.ts';
import type { EvidenceProps } from './views.ts';

export function TunedExplanations({ evidence }: EvidenceProps<[ExplainedSide, ExplainedSide]>) {
  return (
    <section className="card stack" aria-label="As embedded">
      <h3>The two explanations as they were embedded</h3>
      <div className="columns" style={{ overflowWrap: 'anywhere' }}>
        <p>{evidence[0].masked}</p>
        <p>{evidence[1].masked}</p>
      </div>
    </section>
  );
}

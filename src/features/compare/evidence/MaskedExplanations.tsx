import type { ExplainedSide } from '../../../core/detectors/explain/detector.ts';
import { detectorEntry, studyDetectors } from '../../../core/detectors/registry.ts';
import { formatScore } from '../../../core/format.ts';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { useStudy } from '../../study/use-study.ts';
import { type FragmentPair, useComparison } from '../use-comparison.ts';
import type { EvidenceProps } from './views.ts';
import '../../explain/explain.css';

function VariantRow({ detector, pair }: { detector: string; pair: FragmentPair }) {
  const { data, error } = useComparison(detector, pair);
  const sides = data?.evidence as [ExplainedSide, ExplainedSide] | undefined;
  const { variantOf, storedVariant, series } = detectorEntry(detector);
  return (
    <li className="variant-row">
      <div>
        <strong>{data ? formatScore(data.score) : '…'}</strong>{' '}
        <span className="hint">{variantOf ? (storedVariant ?? series) : 'main explanations, masked'}</span>
      </div>
      <p>{sides?.[0].masked ?? data?.abstention}</p>
      <p>{sides?.[1].masked}</p>
      <ErrorNotice error={error} />
    </li>
  );
}

/** The texts that were embedded, and their score, for the main explanations and each variant. */
export function MaskedExplanations({ a, b }: EvidenceProps<unknown>) {
  const detectors = studyDetectors(useStudy().settings.detectors);
  return (
    <section className="card stack" aria-label="As embedded">
      <h3>The two explanations as they were embedded</h3>
      <ul className="variant-rows">
        {detectors
          .filter(({ id, variantOf = id }) => variantOf === 'explain')
          .map(({ id }) => (
            <VariantRow key={id} detector={id} pair={{ a, b }} />
          ))}
      </ul>
    </section>
  );
}

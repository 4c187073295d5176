import { memo } from 'react';
import { detectorEntry } from '../../../core/detectors/registry.ts';
import { formatScore } from '../../../core/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { ModelOffer } from '../ModelOffer.tsx';
import { type Pair, useModel, useSlowComparison } from '../use-live.ts';

const Stripes = memo(({ values, side, dimensions }: { values: Float32Array; side: number; dimensions: number }) => {
  const vector = values.subarray(side * dimensions, (side + 1) * dimensions);
  // The numbers of a unit vector are about 1 / √n in size.
  const height = (value: number) => Math.max(-1, Math.min(1, (-value * Math.sqrt(dimensions)) / 2.5)).toFixed(2);
  const bars = (sign: number) =>
    Array.from(vector, (value, at) => (sign * value > 0 ? `M${at} 0v${height(value)}h1V0` : '')).join('');
  return (
    <svg viewBox={`0 -1 ${dimensions} 2`} preserveAspectRatio="none" role="img" aria-label={`${dimensions} numbers`}>
      <path d={bars(1)} fill="var(--data-blue)" />
      <path d={bars(-1)} fill="var(--data-orange)" />
    </svg>
  );
});

function Embedded({ detector, title, pair }: { detector: string; title: string; pair: Pair }) {
  const query = useSlowComparison(detectorEntry(detector), pair);
  return (
    <Loaded query={query}>
      {({ vectors, score, abstention }) => (
        <section className="stack" aria-label={title} aria-busy={query.isPlaceholderData}>
          <h3>
            {title} <span className="hint">{abstention ?? `cosine ${formatScore(score)}`}</span>
          </h3>
          {vectors && !abstention && (
            <div className="stripes">
              <strong>A</strong>
              <Stripes {...vectors} side={0} />
              <strong>B</strong>
              <Stripes {...vectors} side={1} />
            </div>
          )}
        </section>
      )}
    </Loaded>
  );
}

export function VectorStripes({ pair }: { pair: Pair }) {
  if (!useModel().isSuccess) return <ModelOffer>The model makes the vectors.</ModelOffer>;
  return (
    <div className="columns">
      <Embedded detector="code-embedding" title="From the code" pair={pair} />
      <Embedded detector="explain" title="From the masked explanations" pair={pair} />
    </div>
  );
}

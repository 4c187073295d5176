import type { UseQueryResult } from '@tanstack/react-query';
import type { Comparison } from '../../core/detectors/comparison.ts';
import { DETECTORS, type DetectorEntry, detectorEntry } from '../../core/detectors/registry.ts';
import { messageOf } from '../../core/fault.ts';
import { isLight, LESSON_DETECTORS, lackOf } from '../../core/lessons/detectors.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Score } from '../compare/ScoreTab.tsx';
import { ModelOffer } from './ModelOffer.tsx';
import { type Pair, useModel, useSlowComparison, useSyntax } from './use-live.ts';
import '../compare/compare.css';

const SYNTAX = detectorEntry('syntax');
const SLOWER = LESSON_DETECTORS.filter((entry) => entry !== SYNTAX);
const HEAVY_NAMES = new Intl.ListFormat('en').format(SLOWER.filter((entry) => !isLight(entry)).map(({ name }) => name));
const LACKS = DETECTORS.flatMap((entry) => (lackOf(entry) ? `${entry.name} needs ${lackOf(entry)}.` : []));

interface CardProps {
  detector: DetectorEntry;
  query: UseQueryResult<Comparison>;
  isStale?: boolean;
  /** Why there is no score, where that is known without asking. */
  excuse?: string;
}

function ScoreCard({ detector, query: { data, error }, isStale, excuse }: CardProps) {
  const reason = excuse ?? (error ? messageOf(error) : data?.abstention);
  return (
    <li
      className="card score-tab live-score"
      aria-label={detector.name}
      aria-busy={!reason && (!data || isStale)}
      title={detector.summary}
    >
      <span className="hint">{detector.name}</span>
      {reason && (
        <span className="hint live-reason" title={reason}>
          {reason}
        </span>
      )}
      {!reason &&
        (data ? <Score score={data.score} threshold={detector.threshold} cloneType={data.cloneType} /> : <Busy />)}
    </li>
  );
}

function SlowCard({ detector, pair, settled }: { detector: DetectorEntry; pair: Pair; settled: Pair }) {
  const query = useSlowComparison(detector, settled);
  const lacksExplanation = detector.needs.includes('explanations') && pair.some(({ explanation }) => !explanation);
  return (
    <ScoreCard
      {...{ detector, query }}
      isStale={pair !== settled || query.isPlaceholderData}
      excuse={lacksExplanation ? 'This code needs a new explanation.' : undefined}
    />
  );
}

/** `settled` is the pair as it was at the last pause in typing. */
export function Scores({ pair, settled }: { pair: Pair; settled: Pair }) {
  const { isSuccess: hasModel } = useModel();
  return (
    <ul className="live-scores" aria-label="Scores">
      <ScoreCard detector={SYNTAX} query={useSyntax(pair)} />
      {SLOWER.filter((entry) => hasModel || isLight(entry)).map((entry) => (
        <SlowCard key={entry.id} detector={entry} {...{ pair, settled }} />
      ))}
      {!hasModel && (
        <li className="card live-offer">
          <ModelOffer>{`It turns on ${HEAVY_NAMES}.`}</ModelOffer>
        </li>
      )}
    </ul>
  );
}

export function AbsentDetectors() {
  return <p className="hint absent-detectors">Not in lessons: {LACKS.join(' ')}</p>;
}

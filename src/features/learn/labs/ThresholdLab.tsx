import { useMemo, useState } from 'react';
import { Label } from '../../../core/datasets/dataset.ts';
import { detectorEntry } from '../../../core/detectors/registry.ts';
import { thresholdChart } from '../../../core/evaluation/curve-charts.ts';
import { curveOf } from '../../../core/evaluation/curves.ts';
import { formatPercent, formatScore } from '../../../core/format.ts';
import { reaches } from '../../../core/pairs/survey.ts';
import type { QuickEngine } from '../../../engine/learn/quick-worker.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Plot } from '../../evaluate/charts/Plot.tsx';
import { useQuick } from '../use-live.ts';
import { ScoreDots } from './ScoreDots.tsx';
import { SetPair } from './SetPair.tsx';
import './labs.css';

const PLAIN_NAMES = ['Clones found', 'Others left alone', 'Judged rightly'];

function plainChart(labels: Int8Array, scores: Float32Array) {
  const chart = thresholdChart(curveOf(labels, scores), ['recallE', 'recallI', 'accuracy']);
  const y = { ...chart.y, label: '', unit: 'share' } as const;
  return { ...chart, y, series: chart.series.map((line, at) => ({ ...line, name: PLAIN_NAMES[at] })) };
}

function Trade({ subjects, pairs, scores }: Awaited<ReturnType<QuickEngine['scoredSet']>>) {
  const [threshold, setThreshold] = useState(detectorEntry('syntax').threshold);
  const [chosen, setChosen] = useState<number>();
  const chart = useMemo(() => plainChart(pairs.label, scores), [pairs, scores]);
  const isClone = (pair: number) => pairs.label[pair] === Label.clone;
  const mistakes = [...scores.keys()].filter((pair) => reaches(scores[pair], threshold) !== isClone(pair));
  const cloneCount = [...scores.keys()].filter(isClone).length;
  const missed = mistakes.filter(isClone).length;
  const nextMistake = mistakes.find((pair) => pair > (chosen ?? -1)) ?? mistakes[0];
  return (
    <>
      <div className="trade">
        <section className="card stack" aria-label="Pairs by score">
          <dl className="lab-figures">
            <div data-clones>
              <dt>Clones missed</dt>
              <dd>
                <strong>{missed}</strong> of {cloneCount}
              </dd>
            </div>
            <div data-clones={false}>
              <dt>False alarms</dt>
              <dd>
                <strong>{mistakes.length - missed}</strong> of {scores.length - cloneCount}
              </dd>
            </div>
            <div>
              <dt>Judged rightly</dt>
              <dd>
                <strong>{formatPercent(1 - mistakes.length / scores.length, 0)}</strong>
              </dd>
            </div>
          </dl>
          <ScoreDots labels={pairs.label} onChoose={setChosen} {...{ scores, threshold, chosen }} />
          <input
            type="range"
            aria-label="Threshold"
            min={0}
            max={1}
            step={0.01}
            value={threshold}
            onChange={({ target }) => setThreshold(target.valueAsNumber)}
          />
          <div className="row spread">
            <span>
              Threshold <strong>{formatScore(threshold)}</strong> <span className="hint">Rings are mistakes.</span>
            </span>
            <button
              type="button"
              className="small"
              disabled={mistakes.length === 0}
              onClick={() => setChosen(nextMistake)}
            >
              Show a mistake
            </button>
          </div>
        </section>
        <section className="card stack" aria-label="Curve">
          <h2>The same, at every threshold</h2>
          <Plot chart={chart} marker={threshold} onPick={({ x }) => setThreshold(Number(x.toFixed(2)))} />
        </section>
      </div>
      {chosen !== undefined && (
        <section className="stack" aria-label="Chosen pair">
          <h2>
            {isClone(chosen) ? 'A clone' : 'Not a clone'}, with a score of {formatScore(scores[chosen])}{' '}
            {mistakes.includes(chosen) && (
              <span className="badge warn">{isClone(chosen) ? 'Missed' : 'False alarm'}</span>
            )}
          </h2>
          <SetPair codes={[subjects[pairs.a[chosen]].code, subjects[pairs.b[chosen]].code]} />
        </section>
      )}
    </>
  );
}

export function ThresholdLab() {
  return (
    <Loaded query={useQuick(['scored set'], (quick) => quick.scoredSet())} label="Scoring the pairs…">
      {(set) => <Trade {...set} />}
    </Loaded>
  );
}

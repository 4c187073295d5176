import { range } from 'd3-array';
import { formatCount } from '../../format.ts';
import { asDuration, countCell, numberCell, tableOf } from '../cells.ts';
import type { Chart, Report } from '../figure.ts';
import type { Timings } from '../timings.ts';
import type { Trial } from '../trial.ts';
import { recordOf } from './record.ts';

const LARGEST = 10_000;

/** Seconds, as Yoshioka (2024) measured them with gpt-3.5-turbo and all-mpnet-base-v2. */
const STUDY = { explain: 3.31, embed: 0.0221, compare: 57.2e-6, direct: 6.74 };

const STEPS = {
  explain: 'Explain a function',
  embed: 'Embed a text',
  compare: 'Compare a pair',
  direct: 'Ask about a pair',
};

interface Method {
  readonly name: string;
  readonly perFunction: number;
  readonly perPair: number;
  readonly isDashed?: boolean;
}

const secondsFor = ({ perFunction, perPair }: Method, n: number) => n * perFunction + ((n * (n - 1)) / 2) * perPair;

function methodsOf({ explain, embed, compare, direct }: Timings): Method[] {
  const local = { name: 'Embed and compare alone', perFunction: embed.seconds, perPair: compare.seconds };
  return [
    ...(explain ? [{ ...local, name: 'Explain and embed', perFunction: explain.seconds + embed.seconds }] : []),
    ...(direct ? [{ name: 'Ask about each pair', perFunction: 0, perPair: direct.seconds }] : []),
    local,
    {
      name: "Explain and embed, in Yoshioka's study",
      perFunction: STUDY.explain + STUDY.embed,
      perPair: STUDY.compare,
      isDashed: true,
    },
    { name: "Ask about each pair, in Yoshioka's study", perFunction: 0, perPair: STUDY.direct, isDashed: true },
  ];
}

export function timeModel(trial: Trial, timings: Timings): Report {
  const methods = methodsOf(timings);
  const sizes = [...new Set(range(6, 81).map((step) => Math.round(10 ** (step / 20))))];
  const chart: Chart = {
    kind: 'lines',
    id: 'time-model',
    title: 'Time to compare all pairs of n functions',
    note: 'Explain and embed takes n (T_explain + T_embed) + n (n - 1) / 2 T_compare; asking about each pair, n (n - 1) / 2 T_direct.',
    x: { label: 'Functions', domain: [2, LARGEST], isLog: true },
    y: { label: 'Time', unit: 'seconds', isLog: true },
    series: methods.map((method) => ({ ...method, points: sizes.map((x) => ({ x, y: secondsFor(method, x) })) })),
  };
  const totals = methods.map((method) => ({
    Method: method.name,
    ...Object.fromEntries(
      [10, 100, 1000, LARGEST].map((n) => [`n = ${formatCount(n)}`, numberCell(secondsFor(method, n), asDuration)]),
    ),
  }));
  const steps = (Object.keys(STEPS) as (keyof typeof STEPS)[]).map((step) => ({
    Step: STEPS[step],
    Here: numberCell(timings[step]?.seconds ?? Number.NaN, asDuration),
    'Measured over': countCell(timings[step]?.count ?? Number.NaN),
    "Yoshioka's study": numberCell(STUDY[step], asDuration),
  }));
  const unmeasured = [
    ...(timings.explain ? [] : ['explained a function']),
    ...(timings.direct ? [] : ['judged a pair']),
  ];
  return {
    answers: methods.slice(0, 4).map((method) => ({
      label: method.name,
      cell: numberCell(secondsFor(method, LARGEST), asDuration),
      details: [`for all pairs of ${formatCount(LARGEST)} functions`],
    })),
    method: `Embedding and comparing were timed just now on this machine. An LLM's time is the median of its requests for this data set, counted one after another; the app sends many at once.`,
    warnings: unmeasured.length > 0 ? [`No LLM has ${unmeasured.join(' or ')} here, so that is not timed.`] : [],
    figures: [
      chart,
      tableOf('time-totals', 'Time for all pairs', totals),
      tableOf('time-steps', 'Time of each step', steps),
    ],
    record: recordOf([trial], [['Embedding', timings.embeddedBy]]),
  };
}

import { Label } from '../datasets/dataset.ts';
import { counted } from '../format.ts';
import type { Job } from '../job.ts';
import { asFine, numberCell, type Row } from './cells.ts';
import { OUTSIDE_PREFIX } from './outside-scores.ts';
import { isWithin, type PairQuery, type Range } from './pair-query.ts';
import { MEASURES, shapesOf } from './shapes.ts';
import { type Entrant, isRight, outcomeOf, type Trial } from './trial.ts';

/** A pair's ids, label and scores. Its first cell opens it in Compare. */
export function pairRow({ dataset, pairs }: Trial, pair: number, entrants: readonly Entrant[]): Row {
  const [a, b] = [pairs.a, pairs.b].map((side) => dataset.fragments[side[pair]].id);
  const detector = entrants.find(({ id }) => !id.startsWith(OUTSIDE_PREFIX))?.id.replace(/@\d+$/, '');
  return {
    a: { text: a, opens: { a, b, detector } },
    b,
    Label: pairs.label[pair] === Label.clone ? 'clone' : 'non-clone',
    Type: pairs.typeNames[pairs.type[pair]] || undefined,
    ...Object.fromEntries(entrants.map(({ name, scores }) => [`${name} score`, numberCell(scores[pair], asFine)])),
  };
}

interface Condition {
  readonly words: string;
  readonly entrant?: Entrant;
  holds(pair: number): boolean;
}

const inWords = ([from, below]: Range) =>
  [from !== null && `from ${Number(from.toPrecision(3))}`, below !== null && `below ${Number(below.toPrecision(3))}`]
    .filter(Boolean)
    .join(' and ') || 'of any size';

async function conditionsOf(trial: Trial, query: PairQuery, job: Job): Promise<Condition[]> {
  const { pairs } = trial;
  const { label, type, right = {}, wrong = {}, scores: ranges = {}, unscored, measure } = query;
  const conditions: Condition[] = [];
  const add = (words: string, holds: Condition['holds'], entrant?: Entrant) =>
    conditions.push({ words, holds, entrant });
  if (label !== undefined) add(label === Label.clone ? 'clones' : 'non-clones', (pair) => pairs.label[pair] === label);
  if (type !== undefined) add(`of type ${pairs.typeNames[type] || 'none'}`, (pair) => pairs.type[pair] === type);
  for (const entrant of trial.entrants) {
    const { id, name, scores } = entrant;
    const isRightAt = (threshold: number, pair: number) =>
      isRight(outcomeOf(pairs.label[pair], scores[pair], threshold));
    if (id in right) add(`${name} right at ${asFine(right[id])}`, (pair) => isRightAt(right[id], pair), entrant);
    if (id in wrong) add(`${name} wrong at ${asFine(wrong[id])}`, (pair) => !isRightAt(wrong[id], pair), entrant);
    if (id in ranges)
      add(`${name} score ${inWords(ranges[id])}`, (pair) => isWithin(scores[pair], ranges[id]), entrant);
    if (id === unscored) add(`no score from ${name}`, (pair) => Number.isNaN(scores[pair]), entrant);
  }
  if (measure) {
    const shapes = await shapesOf(trial.dataset.fragments, job);
    const { name, of } = MEASURES[measure[0]];
    const holds = (pair: number) => isWithin(of(shapes[pairs.a[pair]], shapes[pairs.b[pair]]), measure[1]);
    add(`${name.toLowerCase()} ${inWords(measure[1])}`, holds);
  }
  return conditions;
}

export interface PairList {
  readonly title: string;
  /** Which pairs they are, in words. */
  readonly note: string;
  readonly count: number;
  rows(from: number, to: number): Row[];
}

/** Those that the first entrant named is most wrong about come first. */
export async function listPairs(trial: Trial, query: PairQuery, job: Job): Promise<PairList> {
  const slice = trial.slice(query.slice);
  const conditions = await conditionsOf(trial, query, job);
  const found = trial.among(slice).filter((pair) => conditions.every(({ holds }) => holds(pair)));
  const entrants = conditions.flatMap(({ entrant }) => entrant ?? []);
  if (entrants.length > 0) {
    const [{ id, scores }] = entrants;
    const threshold = query.wrong?.[id] ?? query.right?.[id] ?? 0;
    const margin = (pair: number) =>
      (scores[pair] - threshold) * (trial.pairs.label[pair] === Label.clone ? 1 : -1) || 0;
    found.sort((one, other) => margin(one) - margin(other));
  }
  return {
    title: counted(found.length, 'test pair'),
    note: `${[`${trial.name}: ${slice.name}`, ...conditions.map(({ words }) => words)].join('; ')}.`,
    count: found.length,
    rows: (from, to) => Array.from(found.subarray(from, to), (pair) => pairRow(trial, pair, entrants)),
  };
}

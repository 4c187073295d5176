import { intervalOf } from '../bootstrap.ts';
import { asDecimal, asFine, countCell, numberCell, tableOf } from '../cells.ts';
import type { Table } from '../figure.ts';
import { METRICS } from '../metrics.ts';
import type { Slice } from '../slices.ts';
import { holm, mcNemar } from '../statistics.ts';
import { type Entrant, isRight, type Trial } from '../trial.ts';

export type Duel = readonly [first: Entrant, second: Entrant];

export function compareResults(trial: Trial, duel: Duel, slice: Slice) {
  const [first, second] = duel.map((entrant) => trial.result(entrant, slice));
  const only = [0, 0];
  for (let at = 0; at < first.outcomes.length; at++) {
    const isFirstRight = isRight(first.outcomes[at]);
    if (isFirstRight !== isRight(second.outcomes[at])) only[isFirstRight ? 0 : 1]++;
  }
  const { mcc } = METRICS;
  return {
    only,
    thresholds: [{ [duel[0].id]: first.threshold }, { [duel[1].id]: second.threshold }],
    p: mcNemar(only[0], only[1]),
    lead: mcc(first.confusion) - mcc(second.confusion),
    interval: intervalOf(first.resamples.map((confusion, at) => mcc(confusion) - mcc(second.resamples[at]))),
  };
}

export function significanceTable(trial: Trial, duels: readonly Duel[], slice: Slice): Table {
  const compared = duels.map((duel) => compareResults(trial, duel, slice));
  const adjusted = holm(compared.map(({ p }) => p));
  const rows = compared.map(({ only, thresholds: [first, second], p, lead, interval }, at) => ({
    First: duels[at][0].name,
    Second: duels[at][1].name,
    'Lead in MCC': { ...numberCell(lead, asDecimal, interval), isStrong: interval[0] > 0 || interval[1] < 0 },
    'Only first right': countCell(only[0], { slice: slice.id, right: first, wrong: second }),
    'Only second right': countCell(only[1], { slice: slice.id, right: second, wrong: first }),
    p: numberCell(p, asFine),
    'p (Holm)': { ...numberCell(adjusted[at], asFine), isStrong: adjusted[at] < 0.05 },
  }));
  const note =
    "The lead has a paired 95% bootstrap interval, and is bold where that excludes 0. p is from McNemar's exact test, bold below 0.05 after Holm's correction. It takes pairs to be independent, so where many share a fragment or group, trust the interval.";
  return tableOf('significance', 'Are the differences real?', rows, note);
}

import manifest from '../../../../package.json' with { type: 'json' };
import { Split } from '../../datasets/dataset.ts';
import { counted, formatCount } from '../../format.ts';
import { fragmentHash } from '../../training/model.ts';
import { FEWEST_BLOCKS, RESAMPLES } from '../bootstrap.ts';
import { tableOf } from '../cells.ts';
import type { Report, Table } from '../figure.ts';
import { ALL_PAIRS, MOST_TYPES } from '../slices.ts';
import { fragmentsOn } from '../splits.ts';
import type { Entrant, Trial } from '../trial.ts';

const FEW_PAIRS = 30;
const SOURCES = { listed: '', groups: ', drawn from its groups in balance', marks: ', from your marks' };

function splitInWords(trial: Trial): string {
  const { pairs, dataset, choices } = trial;
  if (pairs.splitBy === 'none') return 'There are no training pairs, so each detector is scored at its own threshold.';
  const hashes = (side: number) =>
    fragmentsOn(pairs, side, dataset.fragments.length).map((index) => fragmentHash(dataset.fragments[index].code));
  const [trained, tested] = [new Set(hashes(Split.train)), hashes(Split.test)];
  const shared = tested.filter((hash) => trained.has(hash)).length;
  const how =
    pairs.splitBy === 'given' ? "in the data set's own split" : `split by ${pairs.splitBy} with seed ${choices.seed}`;
  const crossing = pairs.crossing > 0 ? `, which leaves out ${counted(pairs.crossing, 'pair')} across the split` : '';
  return [
    `Thresholds are chosen on ${counted(trial.among(ALL_PAIRS, Split.train).length, 'training pair')}, ${how}${crossing}.`,
    `Of the ${counted(tested.length, 'test fragment')}, ${shared ? formatCount(shared) : 'none'} also stand in training pairs.`,
  ].join(' ');
}

function fewGroups({ pairs, dataset: { fragments } }: Trial): string {
  if (fragments.some(({ group }) => group === undefined)) return '';
  const { size } = new Set(fragmentsOn(pairs, Split.test, fragments.length).map((index) => fragments[index].group));
  const isFew = size > 0 && size < FEWEST_BLOCKS;
  return isFew ? ` They come from only ${counted(size, 'group')}, and the intervals hold for no others.` : '';
}

/** Which pairs the figures are on, and where the thresholds come from. */
export function methodOf(trial: Trial): string {
  const { label, source, available, crossing } = trial.pairs;
  const test = trial.among(ALL_PAIRS);
  let clones = 0;
  for (let at = 0; at < test.length; at++) clones += label[test[at]];
  const sampled =
    available > label.length ? ` All are a seeded sample of ${counted(available + crossing, 'pair')}.` : '';
  const counts = `${counted(clones, 'clone')} and ${counted(test.length - clones, 'non-clone')}`;
  const few =
    Math.min(clones, test.length - clones) < FEW_PAIRS ? ' That is few, so even the intervals are rough.' : '';
  return `Tested on ${counts}${SOURCES[source]}.${few}${fewGroups(trial)} ${splitInWords(trial)}${sampled}`;
}

/** Without `isGraded`, what bears only on its figures is left out. */
export function warningsOn(trial: Trial, entrant: Entrant, isGraded = true): string[] {
  const { name, failure, notes, seen } = entrant;
  if (failure) return [`${name} failed. ${failure}`];
  const { clones, nonClones } = trial.curve(entrant, ALL_PAIRS);
  const [abstained, tested] = [clones.abstained + nonClones.abstained, trial.among(ALL_PAIRS).length];
  const counts = isGraded && abstained < tested;
  const counting = counts ? ', and each counts as a mistake' : '';
  const lacksThreshold = counts && Number.isNaN(trial.threshold(entrant, ALL_PAIRS));
  const sentences = [
    ...(abstained > 0
      ? [`No score for ${formatCount(abstained)} of ${counted(tested, isGraded ? 'test pair' : 'pair')}${counting}.`]
      : []),
    ...(isGraded && seen
      ? [`Its model saw ${formatCount(seen)} of the test fragments in training, which can flatter it.`]
      : []),
    ...(lacksThreshold ? ['It has no threshold of its own and no scored training pairs to choose one on.'] : []),
    ...notes,
  ];
  return sentences.length > 0 ? [`${name}: ${sentences.join(' ')}`] : [];
}

export function recordOf(trials: readonly Trial[], more: readonly (readonly [string, string])[] = []): Table {
  const { seed, split, maxPairs, epochs } = trials[0].choices;
  const entries = [
    ['Clonescope', manifest.version],
    ['Split', split],
    ['Seed', `${seed}`],
    ['Most pairs', `${maxPairs ?? 'all'}`],
    ...(epochs ? [['Most epochs', `${epochs}`]] : []),
    [
      'Intervals',
      `95% percentile, from ${formatCount(RESAMPLES)} resamples of groups, else fragments, else pairs: the first of which there are ${FEWEST_BLOCKS} or more`,
    ],
    ...trials.flatMap((trial) => [
      [trial.name, `${counted(trial.dataset.fragments.length, 'fragment')}. ${methodOf(trial)}`],
      ...trial.entrants.map(({ name, made }) => [trials.length > 1 ? `${name} on ${trial.name}` : name, made]),
    ]),
    ...more,
  ];
  const distinct = new Map(entries.map(([Item, Value]) => [`${Item}\n${Value}`, { Item, Value }]));
  return tableOf('record', 'Record of settings, seeds and models', [...distinct.values()]);
}

/** What every report on one data set says. */
export function framing(trial: Trial): Pick<Report, 'method' | 'warnings' | 'record'> {
  const { pairs, choices, kinds } = trial;
  const warnings = trial.entrants.flatMap((entrant) => warningsOn(trial, entrant));
  if (pairs.splitBy === 'none' && (choices.split === 'group' || choices.split === 'fragment')) {
    warnings.unshift(
      `A split by ${choices.split} leaves a side without clones or without non-clones, so there is none.`,
    );
  }
  if (kinds.reduce((sum, { count }) => sum + count, 0) < trial.among(ALL_PAIRS).length) {
    warnings.push(`Only the ${MOST_TYPES} most frequent types of each label get figures of their own.`);
  }
  const clean = trial.entrants.filter(({ seen }) => seen === 0).map(({ name }) => name);
  const unseen =
    clean.length > 0 ? ` ${new Intl.ListFormat('en').format(clean)} saw no test fragment in training.` : '';
  return { method: methodOf(trial) + unseen, warnings, record: recordOf([trial]) };
}

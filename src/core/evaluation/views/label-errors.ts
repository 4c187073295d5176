import { Label } from '../../datasets/dataset.ts';
import { formatCount } from '../../format.ts';
import type { Job } from '../../job.ts';
import { countCell, tableOf } from '../cells.ts';
import { hasBothLabels, type Tally } from '../curves.ts';
import type { Report } from '../figure.ts';
import { indicesWhere } from '../labelled-pairs.ts';
import { pairRow } from '../list-pairs.ts';
import { shapesOf } from '../shapes.ts';
import { ALL_PAIRS } from '../slices.ts';
import type { Entrant, Trial } from '../trial.ts';
import { recordOf, warningsOn } from './record.ts';

/** `behaviour` scores a pair lower than this only when it has an input on which the two differ. */
const NO_WITNESS = 0.95 - 1e-6;
const MOST_ROWS = 10_000;

interface Suspicion {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  /** Whose scores are shown. The first one's order the list. */
  readonly entrants: readonly Entrant[];
  holds(pair: number): boolean;
}

const median = ({ scores }: Tally) => scores[scores.length >> 1];

async function suspicions(trial: Trial, job: Job): Promise<Suspicion[]> {
  const { a, b, label } = trial.pairs;
  const shapes = await shapesOf(trial.dataset.fragments, job);
  const found: Suspicion[] = [];
  const behaviour = trial.entrants.find(({ id, failure }) => id === 'behaviour' && !failure);
  if (behaviour) {
    found.push({
      id: 'witnesses',
      title: 'Clones with a witness',
      note: 'Running them found an input on which they differ. The gravest come first, and Compare shows the input.',
      entrants: [behaviour],
      holds: (pair) => label[pair] === Label.clone && behaviour.scores[pair] < NO_WITNESS,
    });
  }
  found.push({
    id: 'copies',
    title: 'Non-clones with the same code',
    note: 'They differ only in white space and comments.',
    entrants: [],
    holds(pair) {
      const [one, other] = [shapes[a[pair]], shapes[b[pair]]];
      return label[pair] === Label.nonClone && one.nesting === other.nesting && `${one.tokens}` === `${other.tokens}`;
    },
  });
  // A detector that ranks the labels the wrong way round has no say.
  const judges = trial.entrants.flatMap((entrant) => {
    const curve = trial.curve(entrant, ALL_PAIRS);
    const [clone, nonClone] = [median(curve.clones), median(curve.nonClones)];
    return hasBothLabels(curve) && clone > nonClone ? { entrant, clone, nonClone } : [];
  });
  if (judges.length > 1) {
    found.push({
      id: 'contradicted',
      title: 'Labels that every detector contradicts',
      note: 'Each detector scores the pair beyond the median of the other label. They may also be just hard.',
      entrants: judges.map(({ entrant }) => entrant),
      holds: (pair) =>
        judges.every(({ entrant: { scores }, clone, nonClone }) =>
          label[pair] === Label.clone ? scores[pair] <= nonClone : scores[pair] >= clone,
        ),
    });
  }
  return found;
}

/** For a trial with no split, which leaves out no pair. */
export async function labelErrors(trial: Trial, job: Job): Promise<Report> {
  const { length } = trial.pairs.a;
  const { available } = trial.pairs;
  const lists = (await suspicions(trial, job)).map((suspicion) => {
    const [first] = suspicion.entrants;
    const pairs = indicesWhere(length, suspicion.holds);
    return { ...suspicion, pairs: first ? pairs.sort((one, other) => first.scores[one] - first.scores[other]) : pairs };
  });
  const figures = lists
    .filter(({ pairs }) => pairs.length > 0)
    .map(({ id, title, note, entrants, pairs }) => {
      const rows = Array.from(pairs.subarray(0, MOST_ROWS), (pair) => pairRow(trial, pair, entrants));
      const cut =
        pairs.length > MOST_ROWS
          ? ` These are the first ${formatCount(MOST_ROWS)} of ${formatCount(pairs.length)}.`
          : '';
      return tableOf(id, title, rows, note + cut);
    });
  const hints = [
    `${length < available ? `A seeded sample of ${formatCount(length)} of the` : 'All'} ${formatCount(available)} labelled pairs are looked through, whatever the split.`,
    ...(lists.some(({ id }) => id === 'witnesses') ? [] : ['Add Behaviour to look for inputs on which clones differ.']),
  ];
  const answers = lists.map(({ title, pairs }) => ({ label: title, cell: countCell(pairs.length), details: [] }));
  const warnings = trial.entrants.flatMap((entrant) => warningsOn(trial, entrant, false));
  return { method: hints.join(' '), warnings, answers, figures, record: recordOf([trial]) };
}

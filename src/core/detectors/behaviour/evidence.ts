import { hasEnded } from '../../behaviour/difference.ts';
import type { DifferenceKind } from '../../behaviour/difference-kinds.ts';
import type { Duel, Trial } from '../../behaviour/duel.ts';
import { Oddity, oddityOf } from '../../behaviour/inputs/oddity.ts';
import { Likeness, likeness } from '../../behaviour/likeness.ts';
import { show, showEnding, showInput } from '../../behaviour/notation.ts';
import { CannotRun, type Outcome } from '../../behaviour/program.ts';
import { readInput } from '../../behaviour/read-input.ts';
import { shareReached } from '../../behaviour/verdict.ts';
import type { WitnessTest } from '../../behaviour/witness/tests.ts';
import type { Job } from '../../job.ts';
import { type Examination, type Examiner, keepCannotRun, sentenceOf } from './examiner.ts';

type Both<T> = readonly [a: T, b: T];

export interface ShownCall {
  readonly ending: string;
  readonly printed: string;
  /** Such as `xs = [1, 2]`. */
  readonly changes: readonly string[];
}

export interface ShownTrial {
  readonly input: readonly string[];
  readonly calls: Both<ShownCall>;
  readonly difference?: DifferenceKind;
  /** False where a call ran out of budget or could not be run, and that is no difference. */
  readonly isJudged: boolean;
}

export interface Witness extends ShownTrial {
  readonly tests: readonly WitnessTest[];
}

export interface BehaviourEvidence {
  readonly result:
    | { readonly kind: 'differ'; readonly witness: Witness; readonly onlyOn?: 'boundary' | 'extreme' | 'null' }
    | { readonly kind: 'alike' }
    | { readonly kind: 'unknown'; readonly reason: string };
  readonly sides: Both<{
    readonly entry: string;
    readonly entries: readonly string[];

    readonly reached: number;
  }>;
  /** Absent where no input fits both. */
  readonly parameters?: readonly { readonly name: string; readonly type: string }[];
  readonly trials: readonly ShownTrial[];
}

const TABLE_TEXT = 300;
const WITNESS_TEXT = 5000;
const ODD_INPUTS = { [Oddity.boundary]: 'boundary', [Oddity.extreme]: 'extreme', [Oddity.null]: 'null' } as const;

const namesOf = (duel: Duel, side: number) =>
  duel.programs[side].parameters.slice(0, duel.types.length).map(({ name }) => name);
const flipped = (trial: Trial): Trial => ({ ...trial, a: trial.b, b: trial.a });

function shown(duel: Duel, { input, a, b, difference }: Trial, longest: number): ShownTrial {
  const clip = (text: string) => (text.length > longest ? `${text.slice(0, longest)}…` : text);
  const callOf = (outcome: Outcome, side: number): ShownCall => ({
    ending:
      outcome.ending.kind === 'returned' && duel.programs[side].returns.kind === 'void'
        ? 'returned'
        : clip(showEnding(outcome)),
    printed: clip(outcome.printed),
    changes: (outcome.changedArguments ?? []).flatMap((value, at) =>
      likeness(value, input[at], true) === Likeness.same ? [] : clip(`${namesOf(duel, side)[at]} = ${show(value)}`),
    ),
  });
  const isJudged = difference !== undefined || (hasEnded(a) && hasEnded(b));
  return {
    input: showInput(input, namesOf(duel, 0)).map(clip),
    calls: [callOf(a, 0), callOf(b, 1)],
    difference,
    isJudged,
  };
}

/** The smallest input found that shows the same kind of difference. One that does not stop was shrunk as it was found. */
export async function smallestWitness({ duel, exploration }: Examination, witness: Trial): Promise<Trial> {
  if (witness.difference === 'stopping') return witness;
  return duel.shrink(witness, ({ difference }) => difference === witness.difference, exploration.budget);
}

async function witnessOf(examiner: Examiner, pair: Both<number>, duel: Duel, trial: Trial): Promise<Witness> {
  const subjects = [examiner.subjects[pair[0]], examiner.subjects[pair[1]]] as const;
  const { witnessTests } = await import('../../behaviour/witness/tests.ts');
  return {
    ...shown(duel, trial, WITNESS_TEXT),
    tests: trial.difference ? await witnessTests(subjects, duel, trial) : [],
  };
}

export async function evidenceOf(examiner: Examiner, a: number, b: number, job: Job): Promise<BehaviourEvidence> {
  const examination = await examiner.examine(a, b, job).catch(keepCannotRun);
  const isSwapped = examiner.isSwapped(a, b);
  const sideOf = (subject: number, side: number) => {
    const { entry, entries } = examiner.program(subject);
    const reached =
      examination instanceof CannotRun ? 0 : shareReached(examination.exploration.reached[isSwapped ? 1 - side : side]);
    return { entry, entries, reached };
  };
  const sides = [sideOf(a, 0), sideOf(b, 1)] as const;
  if (examination instanceof CannotRun)
    return { result: { kind: 'unknown', reason: sentenceOf(examination) }, sides, trials: [] };

  const { verdict, exploration } = examination;
  const duel = examiner.duel(a, b, job);
  const inOrder = (trial: Trial) => (isSwapped ? flipped(trial) : trial);
  const common = {
    sides,
    parameters: namesOf(duel, 0).map((name, at) => ({ name, type: duel.types[at].spelling })),
    trials: exploration.trials.map((trial) => shown(duel, inOrder(trial), TABLE_TEXT)),
  };
  if (verdict.kind !== 'differ') return { ...common, result: verdict };
  const witness = await witnessOf(examiner, [a, b], duel, inOrder(await smallestWitness(examination, verdict.witness)));
  const mildest = exploration.trials.reduce<number>(
    (least, { input, difference }) => (difference ? Math.min(least, oddityOf(input)) : least),
    Oddity.extreme,
  );
  return { ...common, result: { kind: 'differ', witness, onlyOn: ODD_INPUTS[mildest as keyof typeof ODD_INPUTS] } };
}

/** Both functions on arguments that the user typed. */
export async function tryInput(
  examiner: Examiner,
  a: number,
  b: number,
  texts: readonly string[],
  job: Job,
): Promise<Witness> {
  const duel = examiner.duel(a, b, job);
  const trial = await duel.runPatiently(await readInput(texts, namesOf(duel, 0), duel.types));
  return witnessOf(examiner, [a, b], duel, trial);
}

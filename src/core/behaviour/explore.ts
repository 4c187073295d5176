import { Corpus } from './corpus.ts';
import { hasEnded, isStalled } from './difference.ts';
import { type Duel, QUICK, stepsOf, type Trial } from './duel.ts';
import { hashValues } from './hash.ts';
import { dictionaryOf } from './inputs/dictionary.ts';
import { Oddity, oddityOf } from './inputs/oddity.ts';
import { sizeOf } from './inputs/shrink.ts';
import { type InputSource, inputSource } from './inputs/source.ts';
import { substitutions } from './inputs/substitute.ts';
import type { Budget } from './program.ts';
import type { Input } from './values.ts';

export interface Exploration {
  /** Each on an input of its own. */
  readonly trials: readonly Trial[];
  /** For each side, 1 for every branch that some call took. */
  readonly reached: readonly [Uint8Array, Uint8Array];
  readonly budget: Budget;
}

const SEED = 20_240_205;
const MOST_INPUTS = 3000;
const FIRST_ROUND = 32;
const ROUND = 224;
/** The steps that all calls together may take. */
const ALLOWANCE = 1_500_000;
const SHORT_STEPS = 1000;
const SLOW_FACTOR = 25;
const SLOW_TRIES = 6;
const MOST_SUBSTITUTIONS = 1000;
const STALLS_CHECKED = 2;

/** Up to `count` inputs that were not tried yet; fewer where the types have few values. */
function nextInputs(source: InputSource, corpus: Corpus, seen: Set<number>, count: number, tame: boolean): Input[] {
  const inputs: Input[] = [];
  for (let draws = 0; inputs.length < count && draws < 3 * count; draws++) {
    const isVaried = seen.size > ROUND && corpus.inputs.length > 0 && draws % 5 < 2;
    const input = isVaried ? source.near(corpus.inputs) : source.fresh(tame ? false : undefined);
    if (seen.size < seen.add(hashValues(input)).size) inputs.push(input);
  }
  return inputs;
}

/**
 * A slow function stalls on large inputs too. Shrinking ends at the edge of a small budget, where a slow function
 * then finishes with room to spare, and only one that really hangs does not.
 */
async function checkStalls(duel: Duel, trials: readonly Trial[]): Promise<Trial | undefined> {
  const stalled = ({ a, b }: Trial) => isStalled(a, b);
  const suspects = trials.filter(stalled).map((trial) => ({ trial, size: sizeOf(trial.input) }));
  const check = async (trial: Trial, holds: (trial: Trial) => boolean) => {
    const budget = { ...QUICK, steps: Math.max(SHORT_STEPS, 2 * Math.min(trial.a.steps, trial.b.steps)) };
    const checked = await duel.runPatiently((await duel.shrink(trial, holds, budget)).input);
    return checked.difference && checked;
  };
  const isPlain = (trial: Trial) => stalled(trial) && oddityOf(trial.input) === Oddity.ordinary;
  for (const { trial } of suspects.sort((x, y) => x.size - y.size).slice(0, STALLS_CHECKED)) {
    const checked = await check(trial, stalled);
    // The smallest input is most often a boundary, which would excuse a function that hangs on ordinary ones too.
    const plain = checked && !isPlain(checked) && suspects.find((suspect) => isPlain(suspect.trial));
    if (checked) return (plain && (await check(plain.trial, isPlain))) || checked;
  }
  // A loop that counts towards infinity is not just slow, though it shrinks to one that is.
  const endless = suspects.find(({ trial }) =>
    trial.input.some((value) => typeof value === 'number' && !Number.isFinite(value)),
  );
  const checked = endless && (await duel.runPatiently(endless.trial.input));
  return checked?.difference && checked;
}

/** Chance seldom passes a chain of tests against constants, such as a file's header, so this tries them one by one. */
async function climb(duel: Duel, corpus: Corpus, seen: Set<number>): Promise<Trial[]> {
  const { integers } = dictionaryOf(constantsOf(duel));
  const trials: Trial[] = [];
  const isOpen = () =>
    corpus.reached.some((marks) => marks.includes(0)) && !trials.some(({ difference }) => difference);
  while (trials.length < MOST_SUBSTITUTIONS && stepsOf(trials) < ALLOWANCE / 4 && isOpen()) {
    const start = corpus.pioneers.pop();
    if (!start) break;
    const inputs: Input[] = [];
    for (const input of substitutions(start, duel.types, integers))
      if (seen.size < seen.add(hashValues(input)).size && inputs.push(input) === ROUND) break;
    const round = inputs.length > 0 ? await duel.run(inputs, { ...QUICK, steps: SHORT_STEPS }) : [];
    for (const trial of round) corpus.add(trial);
    trials.push(...round);
  }
  return trials;
}

const constantsOf = ({ programs }: Duel) => programs.flatMap(({ constants }) => constants);
const isPlainWitness = ({ input, difference }: Trial) => difference === 'value' && oddityOf(input) === Oddity.ordinary;

/** The first trials, on a larger budget where the functions turn out to need one for almost any input. */
async function openingRound(duel: Duel, inputs: readonly Input[]): Promise<{ round: Trial[]; budget: Budget }> {
  const round = await duel.run(inputs, QUICK);
  const isSlow = ({ a, b }: Trial) => a.ending.kind === 'exhausted' && b.ending.kind === 'exhausted';
  if (round.filter(isSlow).length <= 0.8 * round.length) return { round, budget: QUICK };
  const budget = { ...QUICK, steps: QUICK.steps * SLOW_FACTOR };
  const again = await duel.run(
    round
      .filter(isSlow)
      .slice(0, SLOW_TRIES)
      .map(({ input }) => input),
    budget,
  );
  return again.every(isSlow) ? { round, budget: QUICK } : { round: again, budget };
}

/** Tries inputs until the two plainly differ, or the allowance is spent. The same programs get the same inputs. */
export async function explore(duel: Duel): Promise<Exploration> {
  const source = inputSource(duel.types, constantsOf(duel), SEED);
  const corpus = new Corpus(duel);
  const seen = new Set<number>();
  const opening = await openingRound(duel, nextInputs(source, corpus, seen, FIRST_ROUND, true));
  const { budget } = opening;
  const trials: Trial[] = [];
  const allowance = ALLOWANCE * Math.sqrt(budget.steps / QUICK.steps);
  let [spent, differs, callSteps] = [0, false, budget.steps];
  for (let { round } = opening; round.length > 0; ) {
    for (const trial of round) corpus.add(trial);
    trials.push(...round);
    differs ||= round.some(isPlainWitness);
    spent += stepsOf(round);
    const isStuck = !round.some(({ a, b }) => hasEnded(a) && hasEnded(b));
    if ((differs && trials.length > ROUND) || (isStuck && trials.length > FIRST_ROUND)) break;
    // Calls that run out of steps cost the most and tell the least, so later ones are cut short.
    if (spent > allowance / 3 && budget === QUICK) callSteps = SHORT_STEPS;
    const cost = round.reduce((sum, { a, b }) => sum + Math.min(a.steps, callSteps) + Math.min(b.steps, callSteps), 1);
    const affordable = Math.floor((Math.min(allowance / 2, allowance - spent) * round.length) / cost);
    const inputs = nextInputs(source, corpus, seen, Math.min(ROUND, MOST_INPUTS - trials.length, affordable), false);
    round = inputs.length > 0 ? await duel.run(inputs, { ...budget, steps: callSteps }) : [];
  }
  const stall = differs ? undefined : await checkStalls(duel, trials);
  if (stall) trials.push(stall);
  if (!trials.some(({ difference }) => difference)) trials.push(...(await climb(duel, corpus, seen)));
  return { trials, reached: corpus.reached, budget };
}

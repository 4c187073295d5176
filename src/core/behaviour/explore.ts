import { hasEnded, isStalled } from './difference.ts';
import { type Duel, QUICK, stepsOf, type Trial } from './duel.ts';
import { hashValues, mix } from './hash.ts';
import { Oddity, oddityOf } from './inputs/oddity.ts';
import { sizeOf } from './inputs/shrink.ts';
import { type InputSource, inputSource } from './inputs/source.ts';
import type { Budget, Outcome } from './program.ts';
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
const MOST_PATHS = 300;
const STALLS_CHECKED = 2;

/** Keeps the inputs that took a new path, to be varied: coverage feedback as in AFL (Zalewski, 2014). */
class Corpus {
  readonly inputs: Input[] = [];
  readonly reached: readonly [Uint8Array, Uint8Array];
  private readonly paths = new Set<number>();

  constructor({ programs: [a, b] }: Duel) {
    this.reached = [new Uint8Array(a.branchCount), new Uint8Array(b.branchCount)];
  }

  add({ input, a, b, difference }: Trial): void {
    let isNewBranch = false;
    const pathOf = ({ branches, ending }: Outcome, reached: Uint8Array) => {
      let path = ending.kind.length;
      for (const branch of branches) {
        path = (path + mix(1, branch)) | 0;
        isNewBranch ||= reached[branch] === 0;
        reached[branch] = 1;
      }
      return path;
    };
    const path = mix(mix(pathOf(a, this.reached[0]), pathOf(b, this.reached[1])), difference?.length ?? 0);
    if (!hasEnded(a) || !hasEnded(b)) return;
    // The frontier is worth more tries than one more mix of known branches.
    if (isNewBranch) this.inputs.push(input, input, input);
    if (this.paths.size < MOST_PATHS && this.paths.size < this.paths.add(path).size) this.inputs.push(input);
  }
}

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
  for (const { trial } of suspects.sort((x, y) => x.size - y.size).slice(0, STALLS_CHECKED)) {
    const budget = { ...QUICK, steps: Math.max(SHORT_STEPS, 2 * Math.min(trial.a.steps, trial.b.steps)) };
    const checked = await duel.runPatiently((await duel.shrink(trial, stalled, budget)).input);
    if (checked.difference) return checked;
  }
  // A loop that counts towards infinity is not just slow, though it shrinks to one that is.
  const endless = suspects.find(({ trial }) =>
    trial.input.some((value) => typeof value === 'number' && !Number.isFinite(value)),
  );
  const checked = endless && (await duel.runPatiently(endless.trial.input));
  return checked?.difference && checked;
}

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
  const source = inputSource(
    duel.types,
    duel.programs.flatMap(({ constants }) => constants),
    SEED,
  );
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
  return { trials: stall ? [...trials, stall] : trials, reached: corpus.reached, budget };
}

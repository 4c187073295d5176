import type { Job } from '../job.ts';
import { differenceOf, isStalled, type Rules, STOPPING_RATIO } from './difference.ts';
import type { DifferenceKind } from './difference-kinds.ts';
import { oddityOf } from './inputs/oddity.ts';
import { smallerInputs } from './inputs/shrink.ts';
import type { Budget, Outcome, Program } from './program.ts';
import { commonSignature, converterFor } from './signature.ts';
import type { Input, ValueType } from './values.ts';

/** Both functions on one input. */
export interface Trial {
  readonly input: Input;
  readonly a: Outcome;
  readonly b: Outcome;
  readonly difference?: DifferenceKind;
}

export const QUICK: Budget = { steps: 10_000, cells: 100_000, depth: 200 };
const PATIENT: Budget = { steps: 1_000_000, cells: 10_000_000, depth: 5000 };
const MOST_STEPS = 5_000_000;

const SMALLEST_BATCH = 4;
const LARGEST_BATCH = 64;
const SHRINK_TRIES = 2000;
const SHRINK_STEPS = 2_000_000;

/** Two programs that are called on the same inputs. */
export class Duel {
  readonly types: readonly ValueType[];
  /** For each side, turns an input of `types` into one of its own types. */
  readonly converters;

  constructor(
    readonly programs: readonly [Program, Program],
    readonly rules: Rules,
    private readonly job: Job,
  ) {
    this.types = commonSignature(...programs);
    this.converters = programs.map((program) => converterFor(program, this.types));
  }

  async run(inputs: readonly Input[], budget: Budget): Promise<Trial[]> {
    await this.job.breathe();
    const [as, bs] = await Promise.all(
      this.programs.map((program, side) => program.run(inputs.map(this.converters[side]), budget)),
    );
    return inputs.map((input, at) => ({
      input,
      a: as[at],
      b: bs[at],
      difference: differenceOf(input, as[at], bs[at], this.rules),
    }));
  }

  /** One input on a large budget, which is the only way to find that a call does not stop. */
  async runPatiently(input: Input, steps = PATIENT.steps): Promise<Trial> {
    const [trial] = await this.run([input], { ...PATIENT, steps });
    if (!isStalled(trial.a, trial.b) || !this.rules.counted.includes('stopping')) return trial;
    const [quick, slow] = trial.a.ending.kind === 'returned' ? [trial.a, trial.b] : [trial.b, trial.a];
    const needed = quick.steps * STOPPING_RATIO;
    if (slow.steps >= needed) return { ...trial, difference: 'stopping' };
    return needed > steps && needed <= MOST_STEPS && slow.steps >= steps ? this.runPatiently(input, needed) : trial;
  }

  /** The smallest input found from this one of which `holds` is still true. It never becomes odder. */
  async shrink(start: Trial, holds: (trial: Trial) => boolean, budget: Budget): Promise<Trial> {
    const oddity = Math.max(1, oddityOf(start.input));
    let best = start;
    let batchSize = SMALLEST_BATCH;
    let candidates = smallerInputs(best.input, this.types);
    for (let tries = 0, steps = 0; tries < SHRINK_TRIES && steps < SHRINK_STEPS; ) {
      const batch: Input[] = [];
      while (batch.length < batchSize) {
        const { value, done } = candidates.next();
        if (done) break;
        if (oddityOf(value) <= oddity) batch.push(value);
      }
      if (batch.length === 0) break;
      const trials = await this.run(batch, budget);
      tries += trials.length;
      steps += stepsOf(trials);
      const smaller = trials.find(holds);
      batchSize = smaller ? SMALLEST_BATCH : Math.min(LARGEST_BATCH, 2 * batchSize);
      if (!smaller) continue;
      best = smaller;
      candidates = smallerInputs(best.input, this.types);
    }
    return best;
  }
}

export function stepsOf(trials: readonly Trial[]): number {
  return trials.reduce((sum, { a, b }) => sum + a.steps + b.steps, 0);
}

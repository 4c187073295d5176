import { Label } from '../datasets/dataset.ts';
import { Fault } from '../fault.ts';
import { counted } from '../format.ts';
import type { Job } from '../job.ts';
import { type Benchmark, runTrial } from './benchmark.ts';
import type { Choices, View } from './choices.ts';
import type { Report } from './figure.ts';
import { runGrid } from './grid.ts';
import { hasClonesAndOthers } from './labelled-pairs.ts';
import type { Slice } from './slices.ts';
import { measureTimings } from './timings.ts';
import type { Trial } from './trial.ts';
import { ablations, ablationsOf } from './views/ablations.ts';
import { acrossBenchmarks } from './views/across-benchmarks.ts';
import { labelErrors } from './views/label-errors.ts';
import { oneDetector } from './views/one-detector.ts';
import { sideBySide } from './views/side-by-side.ts';
import { timeModel } from './views/time.ts';

export interface Question extends Choices {
  readonly view: View;
  /** Detectors and outside tools. Ablations choose their own, and the time model has none. */
  readonly entrants: readonly string[];
}

/** The scoring is done; a report on any slice follows from it. */
export interface Evaluation {
  readonly trials: readonly Trial[];
  report(slice: Slice, job: Job): Promise<Report>;
}

class NoLabels extends Fault {
  // The name is all of a class that crosses from the worker to the page.
  override name = 'NoLabels';
}

const REPORTS = {
  detector: oneDetector,
  compare: sideBySide,
  ablations,
  labels: (trial: Trial, _: Slice, job: Job) => labelErrors(trial, job),
};

/** All views but the one across benchmarks are of the first benchmark. */
export async function evaluate(benchmarks: readonly Benchmark[], question: Question, job: Job): Promise<Evaluation> {
  const { view, entrants } = question;
  if (view === 'benchmarks') {
    const trials = await runGrid(benchmarks, entrants, question, job);
    return { trials, report: (_, reporting) => acrossBenchmarks(trials, entrants, reporting) };
  }
  const [benchmark] = benchmarks;
  if (view === 'time') {
    const trial = await runTrial(benchmark, [], question, job);
    const timings = await measureTimings(benchmark.analysis, job);
    return { trials: [trial], report: async () => timeModel(trial, timings) };
  }
  const ids = view === 'ablations' ? ablationsOf(benchmark.analysis.settings) : entrants;
  // A split would hide the labels of the pairs that cross it.
  const trial = await runTrial(benchmark, ids, view === 'labels' ? { ...question, split: 'none' } : question, job);
  if (!hasClonesAndOthers(trial.pairs)) {
    const { label } = trial.pairs;
    const clones = label.filter((given) => given === Label.clone).length;
    throw new NoLabels(
      `There are ${counted(clones, 'labelled clone')} and ${counted(label.length - clones, 'labelled non-clone')}, and an evaluation needs both.`,
      'Give a data set with a pairs.csv or with groups, or mark some pairs in Explore.',
    );
  }
  return { trials: [trial], report: async (slice, reporting) => REPORTS[view](trial, slice, reporting) };
}

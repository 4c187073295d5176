import { pipeline } from 'node:stream/promises';
import type { Benchmark } from '../core/evaluation/benchmark.ts';
import { evaluate } from '../core/evaluation/evaluation.ts';
import type { Figure } from '../core/evaluation/figure.ts';
import { OUTSIDE_PREFIX, type OutsideScores, readOutsideScores } from '../core/evaluation/outside-scores.ts';
import { ALL_PAIRS } from '../core/evaluation/slices.ts';
import { asTable, TABLE_FORMATS } from '../core/evaluation/table-text.ts';
import { confusionTable } from '../core/evaluation/views/one-detector.ts';
import { Fault } from '../core/fault.ts';
import { openBenchmark } from './benchmark.ts';
import { parseEvaluateOptions } from './evaluate-options.ts';
import { folderCache } from './folder-cache.ts';
import { readInputs } from './inputs.ts';
import { tell, terminalJob } from './progress.ts';
import { runCommand } from './run.ts';
import { nodeServices } from './services.ts';

const options = parseEvaluateOptions();
const services = { ...nodeServices(), ...(options.cache && { cache: folderCache(options.cache) }) };
const job = terminalJob();

async function readOutside({ dataset }: Benchmark): Promise<OutsideScores[]> {
  const tools: OutsideScores[] = [];
  for (const path of options.scores) {
    for (const input of await readInputs(path)) {
      const tool = await readOutsideScores(input, dataset, job);
      if (tools.some(({ name }) => name === tool.name))
        throw new Fault(`Two files are called ${tool.name}.`, 'Rename one.');
      tools.push(tool);
    }
  }
  return tools;
}

function chosenAmong(figures: readonly Figure[]): Figure[] {
  if (!options.table) return figures.filter(({ kind }) => kind === 'table' || kind === 'venn');
  const figure = figures.find(({ id }) => id === options.table);
  if (figure) return [figure];
  throw new Fault(`There is no table "${options.table}".`, `Choose one of: ${figures.map(({ id }) => id).join(', ')}.`);
}

await runCommand(async () => {
  const { view, detector, paths } = options;
  const benchmarks: Benchmark[] = [];
  const askers = view === 'ablations' ? ['explain'] : detector;
  for (const path of paths) benchmarks.push(await openBenchmark(path, askers, options, services, job));
  const outside = await readOutside(benchmarks[0]);
  benchmarks[0] = { ...benchmarks[0], outside: [...outside, ...benchmarks[0].outside] };
  const entrants = [...detector, ...outside.map(({ name }) => OUTSIDE_PREFIX + name)];
  const evaluation = await evaluate(benchmarks, { ...options, entrants }, job);

  const [trial] = evaluation.trials;
  const slice = trial.slices.find(({ id }) => id === (options.pairs ?? ALL_PAIRS.id));
  if (!slice) {
    throw new Fault(
      `There are no pairs "${options.pairs}".`,
      `Choose one of: ${trial.slices.map(({ id }) => id).join(', ')}.`,
    );
  }
  const { method, warnings, figures, record } = await evaluation.report(slice, job);
  const confusion = view === 'detector' && figures.length > 0 ? [confusionTable(trial, slice, options.threshold)] : [];
  for (const line of [method, ...warnings]) tell(line);
  const { write } = TABLE_FORMATS[options.format];
  const texts = chosenAmong([...figures, ...confusion, record]).map((figure) => write(asTable(figure)));
  await pipeline([texts.join('\n')], process.stdout);
  if (evaluation.trials.some((each) => each.entrants.some(({ failure }) => failure))) process.exitCode = 1;
});

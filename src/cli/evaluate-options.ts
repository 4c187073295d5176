import { Command, Option } from 'commander';
import { DETECTORS } from '../core/detectors/registry.ts';
import { type Choices, choicesSchema, SPLITS, VIEWS, type View } from '../core/evaluation/choices.ts';
import { TABLE_FORMATS, type TableFormat } from '../core/evaluation/table-text.ts';
import { type DataOptions, returnToUsersFolder, withDataOptions } from './options.ts';

export interface EvaluateOptions extends DataOptions, Choices {
  readonly paths: readonly string[];
  readonly detector: readonly string[];
  readonly scores: readonly string[];
  readonly view: View;
  readonly pairs?: string;
  readonly threshold?: number;
  readonly format: TableFormat;
  readonly table?: string;
  readonly cache?: string;
}

const repeated = (value: string, earlier: readonly string[] = []) => [...earlier, value];

export function parseEvaluateOptions(): EvaluateOptions {
  const command = new Command('npm run -s evaluate --')
    .description("Prints the tables of the app's Evaluate screen.")
    .argument('<path...>', 'labelled data that the app takes; several are evaluated across benchmarks')
    .option('--detector <id>', `${DETECTORS.map(({ id }) => id).join(', ')}; repeat it, or list with commas`, repeated)
    .option('--scores <file>', "an outside tool's a,b,score CSV; repeat it for several", repeated)
    .addOption(new Option('--view <view>', 'by default what fits the number of paths and detectors').choices(VIEWS))
    .option('--pairs <kind>', 'one kind of non-clone or type of clone, such as similar or T4')
    .option('--threshold <score>', "for one detector's confusion matrix", Number)
    .addOption(new Option('--split <how>', 'into training and test pairs').choices(SPLITS))
    .option('--seed <number>', 'for the split, the sample, the bootstrap and training (default: 1)')
    .option('--max-pairs <count>', 'evaluate a seeded sample of about this many pairs')
    .option('--epochs <count>', 'the most for detectors that are trained across benchmarks')
    .addOption(new Option('--format <format>').choices(Object.keys(TABLE_FORMATS)).default('markdown'))
    .option('--table <id>', 'print this table alone, or the numbers of this chart')
    .option('--cache <folder>', 'keep vectors, models and scores there, so that a stopped run goes on');
  withDataOptions(command).parse();
  returnToUsersFolder('evaluate');

  const given = command.opts<Partial<EvaluateOptions>>();
  const choices = choicesSchema.safeParse(given);
  if (!choices.success) {
    const [{ path, message }] = choices.error.issues;
    return command.error(`error: --${String(path[0]).replace(/[A-Z]/, '-$&').toLowerCase()}: ${message}`);
  }
  if (Number.isNaN(given.threshold)) command.error('error: --threshold must be a number');
  // A variant's name may hold commas.
  const detector = (given.detector ?? []).flatMap((ids) => (ids.includes(':') ? ids : ids.split(',')));
  const { scores = [] } = given;
  const count = detector.length + scores.length;
  const view: View = given.view ?? (command.args.length > 1 ? 'benchmarks' : count > 1 ? 'compare' : 'detector');
  if (view === 'benchmarks' ? scores.length > 0 || given.train : command.args.length > 1) {
    command.error('error: several paths go with --view benchmarks, which takes no --scores and no --train');
  }
  if (count === 0 && view !== 'time' && view !== 'ablations') command.error('error: name a --detector or --scores');
  if (count > 1 && view === 'detector') command.error('error: --view detector takes one detector');
  return { ...given, ...choices.data, paths: command.args, detector, scores, view } as EvaluateOptions;
}

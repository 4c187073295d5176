import { type Command, Option } from 'commander';
import type { ImportOptions } from '../core/datasets/options.ts';
import { type LlmOptions, withLlmOptions } from './llm/options.ts';
import { type TrainOptions, withTrainOptions } from './train-options.ts';

/** How a data set is read and scored, the same for every command. */
export interface DataOptions
  extends LlmOptions,
    TrainOptions,
    Pick<ImportOptions, 'unit' | 'contest' | 'folderPerProblem' | 'takeBack'> {
  readonly template?: string;
  readonly keepGiveaways?: boolean;
  readonly embeddingModel?: string;
}

/** npm runs a script in the project's folder, but paths are meant from where the user typed them. */
export function returnToUsersFolder(script: string): void {
  const { INIT_CWD, npm_lifecycle_event } = process.env;
  if (INIT_CWD && npm_lifecycle_event === script) process.chdir(INIT_CWD);
}

export function withDataOptions(command: Command): Command {
  return withTrainOptions(withLlmOptions(command))
    .option('--embedding-model <id>', 'a Hugging Face id, downloaded on first use')
    .addOption(new Option('--unit <unit>', 'what source files are cut into').choices(['function', 'file', 'folder']))
    .option('--template <path>', 'starter code, left out of syntactic matches')
    .option('--contest', 'reduce each program to its main, with helpers inlined and no input or output')
    .option('--keep-giveaways', 'keep text that gives the label away, such as package lines')
    .addOption(
      new Option('--folder-per-problem <answer>', 'whether files of one folder are clones').choices(['yes', 'no']),
    )
    .option('--take-back <path...>', 'files to read although they would be left out');
}

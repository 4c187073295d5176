import { type Command, Option } from 'commander';
import type { ImportOptions } from '../core/datasets/options.ts';

/** How a data set is read and scored, the same for every command. */
export interface DataOptions extends Pick<ImportOptions, 'unit' | 'contest' | 'folderPerProblem' | 'takeBack'> {
  readonly train?: string;
  readonly template?: string;
  readonly keepGiveaways?: boolean;
  readonly embeddingModel?: string;
  readonly llmUrl?: string;
  readonly llmModel?: string;
  readonly llmTimeout?: number;
  readonly keepComments?: boolean;
}

export function withDataOptions(command: Command): Command {
  return command
    .option('--train <path>', 'labelled data, for a detector that learns')
    .option('--llm-url <url>', 'the LLM that explains functions; its key is read from CLONESCOPE_LLM_KEY')
    .option('--llm-model <name>', "the LLM's model")
    .option('--llm-timeout <seconds>', 'how long to wait for one answer (default: 120)', Number)
    .option('--keep-comments', 'send comments to the LLM too')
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

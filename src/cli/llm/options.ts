import { type Command, InvalidArgumentError, Option } from 'commander';
import type { PromptId } from '../../core/llm/recipe.ts';

export interface LlmOptions {
  readonly llmUrl?: string;
  readonly llmModel?: string;
  readonly llmTimeout?: number;
  readonly llmTemperature?: number;
  readonly llmMaxTokens?: number;
  readonly keepComments?: boolean;
  readonly hideName?: boolean;
  readonly prompt?: PromptId;
  readonly promptFile?: string;
  readonly run?: number;
  readonly top?: number;
  readonly topOf: string;
  readonly maxRequests?: number;
  readonly dryRun?: boolean;
}

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 up.');
}

export function withLlmOptions(command: Command): Command {
  return command
    .option('--llm-url <url>', 'the LLM that explains or judges; its key is read from CLONESCOPE_LLM_KEY')
    .option('--llm-model <name>', "the LLM's model")
    .option('--llm-timeout <seconds>', 'how long to wait for one answer (default: 120)', Number)
    .option('--llm-temperature <number>', "from 0 to 2 (default: the provider's own)", Number)
    .option('--llm-max-tokens <count>', 'the longest answer, reasoning included', count)
    .option('--keep-comments', 'send comments to the LLM too')
    .option('--hide-name', "hide each function's name from the LLM")
    .addOption(
      new Option('--prompt <name>', 'explain every function anew with this prompt').choices([
        'standard',
        'boundaries',
        'purpose',
      ]),
    )
    .addOption(new Option('--prompt-file <path>', 'the same with your own prompt').conflicts('prompt'))
    .option('--run <number>', 'a repeat of the explanations: each number has answers of its own', count)
    .option('--top <count>', 'for llm-direct: judge only this many top pairs of another detector', count)
    .option('--top-of <id>', 'the detector whose top pairs are judged', 'code-embedding')
    .option('--max-requests <count>', 'send no more than this, and leave the rest unscored', count)
    .option('--dry-run', 'print what would go to the LLM, and send nothing');
}

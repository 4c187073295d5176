import type { Command } from 'commander';

export interface TrainOptions {
  readonly train?: string;
  /** Each is key=value. */
  readonly trainOption?: readonly string[];
  readonly saveModel?: string;
  readonly model?: readonly string[];
}

const collect = (value: string, earlier: readonly string[] = []) => [...earlier, value];

export function withTrainOptions(command: Command): Command {
  return command
    .option('--train <path>', 'data to train the detector on first; its test pairs are never used')
    .option('--train-option <key=value>', 'such as epochs=5 or seed=2; may be repeated', collect)
    .option('--save-model <file>', 'keep what --train made, for --model or the app')
    .option('--model <file>', 'a saved or exported model, in place of the shipped one', collect);
}

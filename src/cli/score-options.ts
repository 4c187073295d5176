import { Command } from 'commander';
import { DETECTORS } from '../core/detectors/registry.ts';
import { type DataOptions, returnToUsersFolder, withDataOptions } from './options.ts';

export interface ScoreOptions extends DataOptions {
  readonly path: string;
  readonly detector: string;
}

export function parseScoreOptions(): ScoreOptions {
  const command = new Command('npm run -s score --')
    .description("Prints CSV (a,b,score) for the data set's listed pairs, or for every pair where it lists none.")
    .argument('<path>', 'a file or folder that the app takes')
    .requiredOption('--detector <id>', `${DETECTORS.map(({ id }) => id).join(', ')}, or "explain:<variant>"`);
  withDataOptions(command).parse();
  returnToUsersFolder('score');
  return { ...command.opts(), path: command.args[0] } as ScoreOptions;
}

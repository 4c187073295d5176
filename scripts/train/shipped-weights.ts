import { writeFile } from 'node:fs/promises';
import { Argument, Command } from 'commander';
import { terminalJob } from '../../src/cli/progress.ts';
import { runCommand } from '../../src/cli/run.ts';
import { nodeServices } from '../../src/cli/services.ts';
import { trainInTerminal } from '../../src/cli/train.ts';
import { detectorSettingsSchema } from '../../src/core/detectors/settings.ts';
import { mixSets } from './mix.ts';
import { RECIPES } from './recipes.ts';

const command = new Command('npm run train --')
  .description('Rebuilds the weights in models/.')
  .addArgument(new Argument('[detector...]', 'all of them, unless named').choices(Object.keys(RECIPES)))
  .requiredOption('--data <folder>', 'holds one folder for each public data set')
  .parse();

await runCommand(async () => {
  const setting = { settings: detectorSettingsSchema.parse({}), services: nodeServices() };
  const job = terminalJob();
  for (const detector of command.args.length > 0 ? command.args : Object.keys(RECIPES)) {
    const { from, options } = RECIPES[detector];
    const data = await mixSets(command.opts().data, from, setting.services, job);
    const { id, card, bytes } = await trainInTerminal({ detector, options, ...data }, setting, job);
    const file = (extension: string) => new URL(`../../models/${detector}.${extension}`, import.meta.url);
    await writeFile(file('safetensors'), bytes);
    await writeFile(file('json'), `${JSON.stringify({ id, threshold: card.threshold }, null, 2)}\n`);
  }
});

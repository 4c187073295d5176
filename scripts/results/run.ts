// Repeats both studies, and writes their tables into docs/results.md between the marks that stand there.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { openBenchmark } from '../../src/cli/benchmark.ts';
import { folderCache } from '../../src/cli/folder-cache.ts';
import type { DataOptions } from '../../src/cli/options.ts';
import { tell, terminalJob } from '../../src/cli/progress.ts';
import { runCommand } from '../../src/cli/run.ts';
import { nodeServices } from '../../src/cli/services.ts';
import { TABLE_FORMATS } from '../../src/core/evaluation/table-text.ts';
import type { Setting } from './setting.ts';
import { studyA } from './study-a.ts';
import { studyB } from './study-b.ts';

const STUDIES = { a: studyA, b: studyB };
const PAGE = fileURLToPath(new URL('../../docs/results.md', import.meta.url));

const options = new Command('npm run results --')
  .option('--data <folder>', 'holds femp, bcb, gcj and codenet', process.env.CLONESCOPE_DATA ?? '../shared/data')
  .option('--without <detector...>', 'leave these out; their rows say "not run"', [])
  .addOption(new Option('--study <letter>', 'repeat this one alone').choices(['a', 'b']))
  .parse()
  .opts<{ data: string; without: string[]; study?: 'a' | 'b' }>();

const services = { ...nodeServices(), cache: folderCache('.cache/values') };
const job = terminalJob();
const setting: Setting = {
  job,
  open: (name, contest = false) =>
    openBenchmark(join(options.data, name), [], { contest } as DataOptions, services, job),
  wanted: (detectors) => detectors.filter((id) => !options.without.includes(id)),
};

await runCommand(async () => {
  for (const study of options.study ? [STUDIES[options.study]] : Object.values(STUDIES)) {
    const tables = await study(setting);
    let page = await readFile(PAGE, 'utf8');
    for (const table of tables) {
      const place = new RegExp(`(<!-- ${table.id} -->\n)[^]*?(<!-- end -->)`);
      if (!place.test(page)) throw new Error(`docs/results.md has no place for the table ${table.id}.`);
      page = page.replace(place, (_, start, end) => `${start}${TABLE_FORMATS.markdown.write(table)}${end}`);
    }
    await writeFile(PAGE, page);
    execFileSync('npx', ['biome', 'format', '--write', PAGE]);
    tell(`Wrote ${tables.length} tables to docs/results.md.`);
  }
});

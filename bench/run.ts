import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import buildSite from '../tests/support/build-site.ts';

// Each *.bench.ts exports a function that resolves to rows of { measure, ours, baseline?, ratio?, target?, met? }.
// One whose name ends in -long runs only when it is named.
const wanted = process.argv.slice(2);
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const unknown = wanted.filter((name) => !names.includes(name));
if (unknown.length > 0) throw new Error(`No benchmark ${unknown.join(', ')}. Choose from: ${names.join(', ')}.`);

buildSite();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of wanted.length > 0 ? wanted : names.filter((each) => !each.endsWith('-long'))) {
  const { default: measure } = await import(`./${name}.bench.ts`);
  const rows = await measure();
  console.log(`\n## ${name}\n\n| measure | Clonescope | baseline | ratio | target |\n|---|---|---|---|---|`);
  for (const { measure: what, ours, baseline = '', ratio, target, met } of rows) {
    const verdict = target ? `${target}: ${met ? 'met' : 'MISSED'}` : '';
    console.log(`| ${what} | ${ours} | ${baseline} | ${ratio ? `${ratio.toFixed(2)}x` : ''} | ${verdict} |`);
  }
}

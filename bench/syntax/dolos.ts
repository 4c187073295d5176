// Runs Dolos with its default settings, in a process of its own: `tsx dolos.ts rank FOLDER` ranks all pairs of the
// Java files there, and `tsx dolos.ts score` reads [{ a, b }] from stdin. Both print JSON.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { peerModule } from './peers.ts';

const { Dolos, CustomTreeSitterLanguage, LanguagePicker } = await peerModule('@dodona/dolos-lib');
const { File } = await peerModule('@dodona/dolos-core');

// Dolos compiles 19 grammars when it is installed. The native builds of the same grammars are here already.
for (const name of ['java', 'cpp', 'python']) {
  const grammar = async () => createRequire(import.meta.url)(`tree-sitter-${name}`);
  LanguagePicker.languages.push(new CustomTreeSitterLanguage(name, [`.${name}`], grammar));
}

async function rank(folder) {
  const start = performance.now();
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.java'));
  const report = await new Dolos({ sortBy: 'similarity' }).analyzePaths(paths.map((path) => join(folder, path)));
  const pairs = report.allPairs().length;
  return { pairs, seconds: (performance.now() - start) / 1000, bytes: 1024 * process.resourceUsage().maxRSS };
}

async function score(pairs) {
  const codes = [...new Set(pairs.flatMap(({ a, b }) => [a.code, b.code]))];
  const files = codes.map((code, index) => new File(String(index), code));
  const report = await new Dolos({ language: pairs[0].a.language }).analyze(files);
  const fileOf = new Map(report.files.map((file) => [file.content, file]));
  return pairs.map(({ a, b }) =>
    a.code === b.code ? 1 : report.getPair(fileOf.get(a.code), fileOf.get(b.code)).similarity,
  );
}

const [task, folder] = process.argv.slice(2);
console.log(JSON.stringify(task === 'rank' ? await rank(folder) : await score(JSON.parse(readFileSync(0, 'utf8')))));

import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { hasEnded } from '../../../src/core/behaviour/difference.ts';
import { QUICK } from '../../../src/core/behaviour/duel.ts';
import { inputSource } from '../../../src/core/behaviour/inputs/source.ts';
import { loadJava } from '../../../src/core/behaviour/java/load.ts';
import { Likeness, likeness, likenessOfAll } from '../../../src/core/behaviour/likeness.ts';
import { show, showEnding } from '../../../src/core/behaviour/notation.ts';
import { keepCannotRun } from '../../../src/core/detectors/behaviour/examiner.ts';
import { hexOf, readValue, writeInput } from './wire.ts';

const run = promisify(execFile);

/** The runner follows JDK 17, from which later ones differ in how they print some decimals. */
export const hasJdk = /javac 17\b/.test(spawnSync('javac', ['-version'], { encoding: 'utf8' }).stdout ?? '');
if (!hasJdk) console.warn('Skipping what needs the JVM: there is no JDK 17 on the PATH.');

/** They start sooner, which matters more here than running fast. */
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xshare:auto'];
const SETTINGS = ['-Xmx1g', '-Duser.timezone=UTC', '-Duser.language=en', '-Duser.country=US', '-Dfile.encoding=UTF-8'];
const IMPORTS = ['util', 'util.function', 'util.stream', 'util.regex', 'util.concurrent', 'math']
  .map((name) => `import java.${name}.*;`)
  .join('');

async function oracleClasses() {
  const sources = ['Oracle', 'Reader', 'Writer'].map((name) => join(import.meta.dirname, `${name}.java`));
  const digest = createHash('sha1')
    .update(sources.map((file) => readFileSync(file)).join())
    .digest('hex');
  const folder = join(import.meta.dirname, '../../../node_modules/.cache/oracle', digest);
  if (!existsSync(join(folder, 'Writer.class')))
    await run('javac', [...QUICK_START.map((flag) => `-J${flag}`), '-nowarn', '-d', folder, ...sources]);
  return folder;
}

function outcomeOf(line, input) {
  const [kind, ...rest] = line.split(' ');
  const words = rest.values();
  if (kind === 'failed' || kind === 'rejected')
    return { ending: { kind: 'unsupported', construct: rest.join(' '), isCompileError: kind === 'rejected' } };
  if (kind === 'exhausted') return { ending: { kind, budget: 'steps' } };
  if (kind === 'threw') return { ending: { kind, error: readValue(words), message: readValue(words) } };
  const [value, printed] = [readValue(words), readValue(words)];
  const after = input.map(() => readValue(words));
  const changedArguments = after.some((each) => each !== undefined)
    ? after.map((each, at) => (each === undefined ? input[at] : each))
    : undefined;
  return { ending: { kind, value }, printed, changedArguments };
}

/** Calls methods on the real JVM. A job is `{ code, entry, inputs }`, and gets an outcome for each input. */
export async function runOnJvm(jobs, patienceMs = 20_000) {
  const lines = jobs.flatMap(({ code, entry, inputs }, at) => [
    ...(code === jobs[at - 1]?.code
      ? []
      : [`U ${hexOf(IMPORTS + (/^(public )?class /m.test(code) ? code : `class Bare {${code}\n}`))}`]),
    ...(inputs.length > 0 ? [`M ${entry.replace(/\(.*/, '').replace(/.*\./, '')} ${inputs[0].length}`] : []),
    ...inputs.map((input) => `C ${writeInput(input)}`),
  ]);
  const running = run('java', [...QUICK_START, ...SETTINGS, '-cp', await oracleClasses(), 'Oracle', patienceMs], {
    maxBuffer: 2 ** 29,
  });
  running.child.stdin.end(lines.join('\n'));
  const answers = (await running).stdout.split('\n').values();
  return jobs.map(({ inputs }) => inputs.map((input) => outcomeOf(answers.next().value, input)));
}

/** `close` is for the last digits of a decimal: Java leaves those of Math.pow, sin and their kin to the platform. */
function agreement(input, ours, jvm) {
  const [a, b] = [ours.ending, jvm.ending];
  if (a.kind !== b.kind) return Likeness.different;
  if (a.kind === 'threw')
    return a.error === b.error && (a.message ?? b.message) === b.message ? Likeness.same : Likeness.different;
  return Math.min(
    likeness(a.value, b.value, false),
    likeness(ours.printed, jvm.printed, false),
    likenessOfAll(ours.changedArguments ?? input, jvm.changedArguments ?? input, false),
  );
}

const described = (outcome) =>
  [showEnding(outcome), outcome.printed && `printed ${show(outcome.printed)}`, outcome.changedArguments?.map(show)]
    .filter(Boolean)
    .join('; ');

/** Runs each `{ code, program }` on `count` generated inputs in both, and compares the calls that ended in ours. */
export async function checkAgainstJvm(loaded, count, seed = 1) {
  const jobs = [];
  for (const { code, program, id = program.entry } of loaded) {
    const source = inputSource(
      program.parameters.map(({ type }) => type),
      program.constants,
      seed,
    );
    const drawn = Array.from({ length: program.parameters.length > 0 ? count : 1 }, () => source.fresh());
    const outcomes = await program.run(drawn, QUICK);
    const ended = (_, at) => hasEnded(outcomes[at]);
    jobs.push({ id, code, entry: program.entry, inputs: drawn.filter(ended), outcomes: outcomes.filter(ended) });
  }
  const results = await runOnJvm(jobs);
  return jobs.map(({ id, inputs, outcomes }, job) => {
    const calls = inputs.map((input, at) => ({ input, ours: outcomes[at], jvm: results[job][at] }));
    const judged = calls.map((call) => ({ ...call, agreement: agreement(call.input, call.ours, call.jvm) }));
    return {
      id,
      isCompiled: !results[job][0]?.ending.isCompileError,
      calls: calls.length,
      returned: outcomes.filter(({ ending }) => ending.kind === 'returned').length,
      close: judged.filter((call) => call.agreement === Likeness.close).length,
      disagreements: judged
        .filter((call) => call.agreement === Likeness.different)
        .map(
          ({ input, ours, jvm }) =>
            `${id}(${input.map(show).join(', ')}): ours ${described(ours)}; the JVM ${described(jvm)}`,
        ),
    };
  });
}

/** Those fragments that the runner can load, each with its program. */
export async function loadAll(fragments) {
  const loaded = [];
  for (const fragment of fragments) {
    const program = await loadJava(fragment).catch(keepCannotRun);
    if (!(program instanceof Error)) loaded.push({ ...fragment, program });
  }
  return loaded;
}

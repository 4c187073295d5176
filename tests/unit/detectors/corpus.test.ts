import { expect, test } from 'vitest';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { inputsOf } from '../../../src/core/detectors/corpus/inputs.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { listingOf } from '../../../src/core/detectors/syntax/listing.ts';
import { createJob } from '../../../src/core/job.ts';
import { pick, seededRandom } from '../../../src/core/random.ts';

const job = createJob();
const analysisOf = (codes) =>
  new Analysis(
    codes.map((code) => ({ code, language: 'java' })),
    { settings: detectorSettingsSchema.parse({}), template: [], services: {} },
  );
const scoreOf = async (scorer, a, b) => (await scorer.score({ a: Uint32Array.of(a), b: Uint32Array.of(b) }, job))[0];

const TASKS = 8;
const AUTHORS = 6;

/** Each author pastes one long reader into every solution, and solves each task in a few statements of their own. */
function contest() {
  const random = seededRandom(7);
  const statement = (name) =>
    `${name} ${pick(['+=', '^=', '*=', '-='], random)} ${pick(['Math.abs', 'Math.round', 'Long.reverse'], random)}(${name} ${pick(['%', '/', '&', '<<'], random)} ${Math.floor(1000 * random())});`;
  const lines = (count, name) => Array.from({ length: count }, () => statement(name));
  const readers = Array.from({ length: AUTHORS }, () => lines(30, 'buffer').join('\n'));
  const steps = Array.from({ length: TASKS }, () => lines(6, '@'));
  return steps.flatMap((all) =>
    readers.map((reader, author) => {
      const own = all.filter((_, at) => at !== author).join('\n');
      return `long solve(long buffer) {\n${reader}\n${own.replaceAll('@', `v${author}`)}\n}`;
    }),
  );
}

test('solutions of one task outscore programs of one author, which share far more text', async () => {
  const codes = contest();
  const scorer = await analysisOf(codes).scorer('corpus', job);
  const [sameTask, otherTask] = [[], []];
  for (const a of codes.keys()) {
    for (let b = 0; b < a; b++) {
      (Math.floor(a / AUTHORS) === Math.floor(b / AUTHORS) ? sameTask : otherTask).push(await scoreOf(scorer, a, b));
    }
  }
  expect(Math.min(...sameTask)).toBeGreaterThan(Math.max(...otherTask));

  const { sides } = await scorer.evidence(0, 1, job);
  const textOf = (regions) => regions.map(({ start, end }) => codes[0].slice(start, end)).join(' ');
  expect(textOf(sides[0].boilerplate)).toContain('buffer');
  expect(textOf(sides[0].telling)).toMatch(/\d/);
  expect(textOf(sides[0].telling)).not.toContain('buffer');
});

test('programs that read the same input have one format, and their variables the same places', () => {
  const inputs = (language, code) => {
    const { format, places } = inputsOf(listingOf({ language, code }), () => true);
    return { format: format?.hash, places: [...places.values()] };
  };
  const loop = 'for (int i = 0; i < n; i++)';
  const wanted = inputs('java', `int n = in.nextInt(), k = in.nextInt(); ${loop} { a[i] = in.nextLong(); }`);
  expect(wanted.places).toEqual([1, 2, -1]);
  for (const [language, code] of [
    ['java', 'int size = Integer.parseInt(r.readLine()); long most = nl(); int[] all = readIntArray(size);'],
    ['cpp', `cin >> n >> k; ${loop} { cin >> cost[i]; }`],
    ['c', `scanf("%d %d", &n, &k); ${loop} { scanf("%d", &a[i]); }`],
    ['python', 'n, k = map(int, input().split())\nfor i in range(n):\n    a[i] = int(input())'],
  ])
    expect(inputs(language, code), code).toEqual(wanted);
  for (const code of [
    `int n = in.nextInt(), k = in.nextInt(); ${loop} { a[i] = in.next(); }`,
    `int n = in.nextInt(); ${loop} { a[i] = in.nextInt(); } int k = in.nextInt();`,
    'int n = 3;',
  ])
    expect(inputs('java', code).format, code).not.toBe(wanted.format);
});

test('listed pairs, tiles and the search give one score', async () => {
  const codes = contest();
  const scorer = await analysisOf(codes).scorer('corpus', job);
  const all = Uint32Array.from(codes.keys());
  const tile = await scorer.tile(all, all);
  const found = [];
  const addRow = (a, others, scores) => found.push(...Array.from(others, (b, at) => [a, b, scores[at]]));
  expect(await scorer.search(all, 0, { addRow }, job)).toBe(0);
  expect(found).toHaveLength((all.length * (all.length - 1)) / 2);
  for (const [a, b, score] of found) {
    expect(await scoreOf(scorer, b, a)).toBeCloseTo(score, 5);
    expect(tile[a * all.length + b]).toBeCloseTo(score, 5);
  }
});

test('copies score 1 and change no other score', async () => {
  const codes = contest();
  const before = await analysisOf(codes).scorer('corpus', job);
  const after = await analysisOf([...codes, ...Array(50).fill(`// copied\n${codes[0]}`)]).scorer('corpus', job);
  expect(await scoreOf(after, 0, codes.length)).toBe(1);
  expect(await scoreOf(after, 0, 9)).toBe(await scoreOf(before, 0, 9));
});

test('it abstains on a small set and on a fragment with no code', async () => {
  const small = await analysisOf(contest().slice(0, 5)).scorer('corpus', job);
  expect(small.abstention(0)).toContain('30 distinct fragments');
  expect(await scoreOf(small, 0, 1)).toBeNaN();
  const scorer = await analysisOf(['// nothing', ...contest()]).scorer('corpus', job);
  expect(scorer.abstention(0)).toContain('no code');
  expect(await scoreOf(scorer, 0, 1)).toBeNaN();
});

test('results stored before files were added are not used again', async () => {
  const codes = contest();
  const [before, after] = [analysisOf(codes.slice(0, 40)), analysisOf(codes)];
  expect(await after.resultKey('syntax', 40)).toBe(await before.resultKey('syntax'));
  expect(await after.resultKey('corpus', 40)).not.toBe(await before.resultKey('corpus'));
});

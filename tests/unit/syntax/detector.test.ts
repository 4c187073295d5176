import { describe, expect, test } from 'vitest';
import { stripComments } from '../../../src/core/code/comments.ts';
import { LANGUAGE_IDS } from '../../../src/core/code/language-ids.ts';
import { FILES } from '../code/samples.ts';
import { compare, prepare } from './scoring.ts';

const MEDIAN = `double median(List<Integer> values) {
  if (values.isEmpty()) throw new IllegalArgumentException("no values");
  List<Integer> sorted = new ArrayList<>(values);
  Collections.sort(sorted);
  int middle = sorted.size() / 2;
  if (sorted.size() % 2 == 1) return sorted.get(middle);
  return (sorted.get(middle - 1) + sorted.get(middle)) / 2.0;
}`;
const SHOUT = `String shout(String text, int times) {
  StringBuilder out = new StringBuilder();
  for (int i = 0; i < times; i++) {
    out.append(text.toUpperCase()).append('!');
  }
  return out.toString();
}`;
const SWAP = `void swap(long[] cells, int from, int to) {
  long kept = cells[from];
  cells[from] = cells[to];
  cells[to] = kept;
}`;

describe.each(LANGUAGE_IDS)('%s', (language) => {
  const code = FILES[language];

  test('layout, line ends and comments make T1', async () => {
    const tidied = (await stripComments(code, language)).replaceAll(' = ', '  =  ').replaceAll('\n', '\r\n');
    expect(await compare(code, tidied, language)).toMatchObject({ type: 'T1', similarity: 1, added: [], removed: [] });
  });

  test('names and literals make T2', async () => {
    const result = await compare(code, code.replaceAll(/\bsum\b/g, '合計').replace('= 0', '= 7'), language);
    expect(result.type).toBe('T2');
    expect(result.similarity).toBeGreaterThan(0.95);
    expect(result.replacements.map(({ a, b, kind }) => [a.replace('$', ''), b.replace('$', ''), kind])).toEqual([
      ['sum', '合計', 'name'],
      ['0', '7', 'literal'],
    ]);
  });

  test('an added statement makes T3', async () => {
    const result = await compare(
      code,
      code.replace(/\n([ \t]*)(?=for|while|prices\.each)/, '\n$1audit(1, 2);\n$1'),
      language,
    );
    expect(result).toMatchObject({ added: ['audit(1, 2);'], removed: [], changed: [] });
    expect(['VST3', 'ST3']).toContain(result.type);
  });
});

test('unrelated code has no type', async () => {
  expect((await compare(MEDIAN, SHOUT, 'java')).type).toBeUndefined();
});

test('one library call in common makes no clone of an idiomatic function', async () => {
  const gcd = 'int gcd(int a, int b) { while (b != 0) { int r = a % b; a = b; b = r; } return Math.abs(a); }';
  expect((await compare(gcd, 'int gap(int a, int b) { return Math.abs(a - b); }', 'java')).type).toBeUndefined();
});

test('indentation is syntax in Python, but not its width', async () => {
  const code = 'def f(a):\n    if a:\n        g()\n        h()';
  expect((await compare(code, `  ${code.replaceAll('\n', '\n  ').replaceAll('    ', '\t')}`, 'python')).type).toBe(
    'T1',
  );
  expect((await compare(code, code.replace('    h', 'h'), 'python')).type).toBe('VST3');
});

test('lists what was changed, removed and added, exactly, past tabs, CJK and emoji', async () => {
  const edited = MEDIAN.replace(
    '  if (values.isEmpty()) throw new IllegalArgumentException("no values");',
    '\t// 中央値 😀',
  )
    .replace('Collections.sort(sorted);', 'Collections.sort(sorted, ORDER);')
    .replace('  int middle', '\tlog.info("並べた 😀");\n  int middle')
    .replaceAll('\n', '\r\n');
  expect(await compare(MEDIAN, edited, 'java')).toMatchObject({
    changed: [['Collections.sort(sorted);', 'Collections.sort(sorted, ORDER);']],
    removed: ['if (values.isEmpty())', 'throw new IllegalArgumentException("no values");'],
    added: ['log.info("並べた 😀");'],
  });
});

test('reordered functions and moved statements still match', async () => {
  const reordered = await compare([MEDIAN, SHOUT, SWAP].join('\n'), [SWAP, SHOUT, MEDIAN].join('\n'), 'java');
  expect(reordered).toMatchObject({ type: 'VST3', blocks: [MEDIAN, SHOUT, SWAP].map((code) => [code, code]) });
  const lines = MEDIAN.split('\n');
  const moved = await compare(MEDIAN, [0, 2, 4, 3, 1, 5, 6, 7].map((line) => lines[line]).join('\n'), 'java');
  expect(moved).toMatchObject({ type: 'VST3', added: [], removed: [], changed: [] });
});

test('a for loop matches the while loop made from it', async () => {
  const loop = SHOUT.replace('for (int i = 0; i < times; i++) {', 'int i = 0; while (times > i) {').replace(
    "'!');",
    "'!'); i++;",
  );
  expect((await compare(SHOUT, loop, 'java')).type).toBe('VST3');
});

test('broken code and an unknown language are scored', async () => {
  expect(
    (await compare(MEDIAN, MEDIAN.replace('(sorted);', '(sorted').slice(0, -1), 'java')).similarity,
  ).toBeGreaterThan(0.85);
  const lua = 'function add(list)\n  local sum = 0\n  for _, x in ipairs(list) do sum = sum + x end\n  return sum\nend';
  expect((await compare(lua, lua.replaceAll('sum', 'acc'))).type).toBe('T2');
});

test('tiny functions get their type, but two getters are not called similar', async () => {
  const getters = await compare(
    'public int getSize() { return size; }',
    'public long getAge() { return age; }',
    'java',
  );
  expect(getters.type).toBe('T2');
  expect(getters.similarity).toBeLessThan(0.7);
  const sums = await compare(
    'int add(int a, int b) { return a + b; }',
    'int sum(int x, int y) { return x + y; }',
    'java',
  );
  expect(sums.similarity).toBeGreaterThan(0.85);
  expect(await compare('{}', '{ }', 'java')).toMatchObject({ type: 'T1', similarity: 1 });
});

test('functions that a program never calls hide no copy, and make none', async () => {
  const program = (call, ...functions) =>
    `class Main { public static void main(String[] args) { ${call}(null); }\n${functions.join('\n')} }`;
  expect(
    (await compare(program('shout', SHOUT), program('shout', SHOUT, MEDIAN, SWAP), 'java')).similarity,
  ).toBeGreaterThan(0.85);
  const unused = await compare(program('shout', SHOUT, MEDIAN), program('swap', SWAP, MEDIAN), 'java');
  const used = await compare(
    program('median(null); shout', SHOUT, MEDIAN),
    program('median(null); swap', SWAP, MEDIAN),
    'java',
  );
  expect(unused.similarity).toBeLessThan(used.similarity - 0.15);
});

test('template code is in neither the matches nor the denominator', async () => {
  const handIn = (own) => `${MEDIAN}\n${own}`;
  const honest = await compare(handIn(SHOUT), handIn(SWAP), 'java', [MEDIAN]);
  expect(honest.similarity).toBeCloseTo((await compare(SHOUT, SWAP, 'java')).similarity, 5);
  expect(honest.template).toEqual([[MEDIAN], [MEDIAN]]);
  expect(await compare(handIn(SHOUT), SHOUT, 'java', [MEDIAN])).toMatchObject({ type: 'T1', blocks: [[SHOUT, SHOUT]] });
});

test('abstains on nothing but comments or template', async () => {
  const subjects = [MEDIAN, '// soon', SHOUT].map((code) => ({ code, language: 'java' }));
  const scorer = await prepare(subjects, [{ text: MEDIAN, language: 'java' }]);
  expect([0, 1, 2].map((subject) => scorer.abstention(subject))).toEqual([
    expect.stringContaining('template'),
    expect.stringContaining('no code'),
    undefined,
  ]);
  expect([...(await scorer.query(subjects[2]))]).toEqual([Number.NaN, Number.NaN, 1]);
  expect(scorer.cloneType(0, 1)).toBeUndefined();
});

test("a folder's files are read each in its own language, in any order", async () => {
  const folder = (...files) => {
    const code = files.map(([text]) => text).join('\n');
    return {
      code,
      language: 'java',
      parts: files.map(([text, language]) => ({
        start: code.indexOf(text),
        end: code.indexOf(text) + text.length,
        language,
      })),
    };
  };
  const script = 'half = size // 2\nprint(half, "cells")';
  const result = await compare(
    folder([`${SWAP} /* open`, 'java'], [`${script} # note`, 'python']),
    folder([script, 'python'], [SWAP, 'java']),
  );
  expect(result).toMatchObject({
    type: 'VST3',
    blocks: [
      [SWAP, SWAP],
      [script, script],
    ],
  });
});

test.each([
  ['nested brackets', `${'{('.repeat(10_000)}x${')}'.repeat(10_000)}`],
  ['one statement many times', 'total += step(1, 2);\n'.repeat(10_000)],
  ['a huge line', `x = "${'\\"'.repeat(1_000_000)}" + ${'a+'.repeat(100_000)}1;`],
])('copes with %s', async (_, code) => {
  expect((await compare(code, `${code} y = z;`, 'java')).added).toEqual(['y = z;']);
});

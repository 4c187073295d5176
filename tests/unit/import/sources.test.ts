import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { packTar } from 'modern-tar';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/core/datasets/limits.ts';
import { createJob } from '../../../src/core/job.ts';
import { bytesOf, fateOf, idsOf, importOf, javaFile, zipBomb, zipOf } from '../../support/import-inputs.ts';

const hex = (digits) => Buffer.from(digits, 'hex');
const textOf = async (content, path = 'A.java') => (await importOf({ [path]: content })).dataset.files[0].text;
const pathsOf = ({ dataset }) => dataset.files.map(({ path }) => path);
const tarOf = (files) =>
  packTar(Object.entries(files).map(([name, text]) => ({ header: { name, size: bytesOf(text).length }, body: text })));

/** Overwrites the first run of `from` with `to` wherever it stands, as in a zip's two copies of each name. */
function patched(bytes, from, to) {
  const copy = Buffer.from(bytes);
  for (let at = copy.indexOf(from); at >= 0; at = copy.indexOf(from, at + 1)) copy.set(to, at);
  return copy;
}

test('an archive is not read again beside its unpacked files, unless it differs from them', async () => {
  const files = { 'ann/A.java': javaFile(1), 'bo/A.java': javaFile(2) };
  const imported = await importOf({ ...files, 'class.zip': zipOf({ ...files, '__MACOSX/._x': 'x' }) });
  expect(pathsOf(imported)).toEqual(Object.keys(files));
  expect(fateOf(imported, 'class.zip').detail).toMatch(/unpacked beside it/);
  expect(
    pathsOf(await importOf({ ...files, 'later.zip': zipOf({ ...files, 'bo/A.java': javaFile(22) }) })),
  ).toHaveLength(4);
  expect(pathsOf(await importOf({ 'A.java': javaFile(1), 'bo.zip': zipOf({ 'A.java': javaFile(1) }) }))).toHaveLength(
    2,
  );
});

test('a hard link in a tar is its file, and a symbolic link in any archive is named as one', async () => {
  const link = (name, type) => ({ header: { name, type, size: 0, linkname: 'A.java' } });
  const file = { header: { name: 'A.java', size: javaFile(1).length }, body: javaFile(1) };
  const imported = await importOf({
    't.tar': await packTar([file, link('Hard.java', 'link'), link('Soft.java', 'symlink')]),
    'z.zip': zipOf({ 'Soft.java': 'A.java' }, { os: 3, attrs: 0o120777 << 16 }),
  });
  expect(pathsOf(imported)).toEqual(['t/A.java', 't/Hard.java']);
  for (const path of ['t/Soft.java', 'z/Soft.java']) expect(fateOf(imported, path).detail).toMatch(/It is a link/);
});

describe('text', () => {
  const clean = '// Größe 合計 😀\nclass A {\n  int f() { return 1; }\n}\n';

  test.each([
    ['a BOM', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['decomposed accents', clean.normalize('NFD')],
    ['no-break spaces', clean.replaceAll(' ', '\u00A0')],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['UTF-16 with no BOM', Buffer.from(clean, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
  ])('a file with %s reads like clean UTF-8', async (_, content) => {
    expect(await textOf(content)).toBe(clean);
  });

  test.each([
    ['Größe für René', '4772f6df652066fc722052656ee9'],
    ...['année précédente, à côté', 'perché è così', 'año', 'élève', '£5'].map((text) => [
      text,
      Buffer.from(text, 'latin1').toString('hex'),
    ]),
    ['it’s 5 €', '6974927320352080'],
    ['合計を表示する', '8d878c7682f0955c8ea682b782e9'],
    ['Вычисляет сумму', 'c2fbf7e8f1ebffe5f220f1f3ececf3'],
  ])('one comment in a legacy encoding, %s, is found among much code', async (comment, digits) => {
    const code = javaFile(1).repeat(100);
    expect(await textOf(Buffer.concat([bytesOf(`${code}// `), hex(digits), bytesOf('\n')]))).toBe(
      `${code}// ${comment}\n`,
    );
  });

  test('curly quotes are made plain where they break the code, and kept where they are meant', async () => {
    expect(await textOf('def f(x):\n    return “a” * (x – 1)\n', 'a.py')).toBe('def f(x):\n    return "a" * (x - 1)\n');
    const meant = "def f():\n    return '“a”\u00A0– b'\n";
    expect(await textOf(meant, 'a.py')).toBe(meant);
  });

  test("a notebook gives its code cells, without IPython's commands", async () => {
    const cells = [
      { cell_type: 'markdown', source: ['def prose(): pass'] },
      { cell_type: 'code', source: ['%matplotlib inline\n', '!pip install x\n', 'def f(x):\n', '    return x % 2'] },
      { cell_type: 'code', source: '%%bash\nls -l | wc' },
    ];
    const imported = await importOf({ 'n.ipynb': JSON.stringify({ cells, metadata: {} }) });
    expect(idsOf(imported)).toEqual(['n.ipynb:3:f']);
    expect(fateOf(imported, 'n.ipynb').status).toBe('read');
  });

  test('code that was saved as text is read when there is nothing else', async () => {
    const { dataset } = await importOf({ 'answer.txt': `import java.util.List;\npublic ${javaFile(1)}` });
    expect(dataset.fragments).toMatchObject([{ name: 'times1', language: 'java' }]);
  });
});

describe('the report', () => {
  const files = {
    'a/Main.java': javaFile(1),
    'b\\Main.java': javaFile(2),
    'Broken.java': 'class B { int f( { }',
    'Empty.java': ' \n',
    'Compiled.java': hex('cafebabe0000003400'.repeat(50)),
    'node_modules/x/index.js': 'function f() { return 1; }',
    '.git/hooks/run.py': 'print(1)',
    '__MACOSX/a/._Main.java': 'x',
    'lib.js': 'function f(a){return a+1};'.repeat(200),
    'README.md': '# Notes',
    'package.json': '{"name": "x", "scripts": {"test": "run()"}}',
  };

  test('accounts for every file', async () => {
    const { report } = await importOf(files);
    const having = (status) => report.files.filter((file) => file.status === status).map(({ path }) => path);
    expect(having('read').sort()).toEqual(['a/Main.java', 'b/Main.java']);
    expect(having('syntax-errors')).toEqual(['Broken.java']);
    expect(having('left-out')).toHaveLength(8);
    expect(report.files.filter((file) => file.status === 'left-out' && !file.detail)).toEqual([]);
  });

  test('files that are taken back are appended', async () => {
    const earlier = await importOf(files);
    const takeBack = ['lib.js', 'node_modules/x/index.js'];
    const later = await importOf(files, { takeBack }, { earlier, onlyTakenBack: true });
    expect(pathsOf(later)).toEqual([...pathsOf(earlier), ...takeBack]);
    expect(takeBack.map((path) => fateOf(later, path).status)).toEqual(['read', 'read']);
    expect(later.report.files).toHaveLength(earlier.report.files.length);
  });

  test('a file that seemed binary can be taken back', async () => {
    const given = { 'A.java': javaFile(1), 'B.java': javaFile(2) + '\0'.repeat(50) };
    const earlier = await importOf(given);
    expect(fateOf(earlier, 'B.java')).toMatchObject({ status: 'left-out', canTakeBack: true });
    const later = await importOf(given, { takeBack: ['B.java'] }, { earlier, onlyTakenBack: true });
    expect(later.dataset.files[1].text).toBe(javaFile(2));
  });

  test('code is found behind .txt and in a jar of sources', async () => {
    const given = { 'A.java.txt': javaFile(1), 'b-sources.jar': zipOf({ 'B.java': javaFile(2) }) };
    expect(pathsOf(await importOf(given))).toEqual(['A.java.txt', 'b-sources/B.java']);
  });

  test('names the cause where nothing can be read', async () => {
    await expect(importOf({ 'marks.xlsx': 'PK' })).rejects.toThrow(/No code was found.*marks\.xlsx.*as CSV/s);
  });
});

describe('archives', () => {
  test('a folder, a zip, a tar and a tar.gz of the same files give the same data set', async () => {
    const name = fc.stringMatching(/^[a-z]{1,6}( 2|é|名前)?$/);
    const tree = fc.uniqueArray(
      fc.array(name, { minLength: 1, maxLength: 3 }).map((steps) => `${steps.join('/')}.java`),
      { minLength: 1 },
    );
    const property = fc.asyncProperty(tree, async (paths) => {
      const files = Object.fromEntries(paths.map((path, index) => [`course/${path}`, javaFile(index)]));
      const { dataset } = await importOf(files);
      const tar = await tarOf(files);
      const archives = { 'course.zip': zipOf(files), 'course.tar': tar, 'course.tar.gz': gzipSync(tar) };
      for (const [path, bytes] of Object.entries(archives))
        expect((await importOf({ [path]: bytes })).dataset).toEqual(dataset);
    });
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });

  test("students' zips in a course's zip stay apart, and one that is damaged is reported", async () => {
    const submission = (number) => zipOf({ 'src\\Main.java': javaFile(number) });
    const imported = await importOf(
      {
        'hw.zip': zipOf({ 'ann.zip': submission(1), 'bob.zip': submission(2), 'cat.zip': submission(3).slice(0, 60) }),
      },
      { unit: 'folder' },
    );
    expect(pathsOf(imported)).toEqual(['hw/ann/src/Main.java', 'hw/bob/src/Main.java']);
    expect(idsOf(imported)).toEqual(['hw/ann', 'hw/bob']);
    expect(fateOf(imported, 'hw/cat.zip')).toMatchObject({
      status: 'left-out',
      detail: expect.stringMatching(/damaged/),
    });
  });

  test('two loose files of one name stay apart', async () => {
    const inputs = [1, 2].map((number) => ({ path: 'Main.java', blob: new Blob([javaFile(number)]) }));
    expect(pathsOf(await importOf(inputs))).toEqual(['Main (2).java', 'Main.java']);
  });

  test.each([
    ['課題の提出', '89db91e882cc92f18f6f'],
    ['Müller', '4d816c6c6572'],
    ['Müller', '4dc3bc6c6c6572'],
  ])('the name %s is read from a zip with no UTF-8 flag', async (name, digits) => {
    const standIn = 'Q'.repeat(digits.length / 2);
    const zip = patched(zipOf({ [`${standIn}/A.java`]: javaFile(1) }), standIn, hex(digits));
    expect(pathsOf(await importOf({ 'z.zip': zip }))).toEqual([`z/${name}/A.java`]);
  });

  test('an entry with a flipped bit is reported, not misread', async () => {
    const zip = patched(
      zipOf({ 'A.java': javaFile(1), 'B.java': javaFile(2) }, { level: 0 }),
      'x * 1',
      bytesOf('x * 3'),
    );
    const imported = await importOf({ 'z.zip': zip });
    expect(pathsOf(imported)).toEqual(['z/B.java']);
    expect(fateOf(imported, 'z/A.java').detail).toMatch(/checksum/);
  });

  test('a large entry is read whole', async () => {
    const text = `${javaFile(1)}/* ${Array.from({ length: 40_000 }, (_, index) => (index * 7919) % 100_003).join('\n')} */\n`;
    const { dataset } = await importOf({ 'z.zip': zipOf({ 'A.java': text }, { level: 0 }) });
    expect(dataset.files[0].text).toBe(text);
  });
});

describe('limits', () => {
  test('a zip that would unpack past the limit is refused before any of it is', async () => {
    await expect(importOf({ 'bomb.zip': zipBomb() })).rejects.toThrow(/"bomb.zip" unpacks to more than 2,000 MB/);
  });

  test.each([1_000_000, 120_000_000])('an entry of %i bytes that claims to be tiny is reported', async (size) => {
    const zip = Buffer.from(zipOf({ 'A.java': new Uint8Array(size).fill(32), 'B.java': javaFile(2) }, { level: 1 }));
    zip.writeUInt32LE(100, zip.indexOf('PK\x01\x02') + 24);
    expect(fateOf(await importOf({ 'z.zip': zip }), 'z/A.java').detail).toMatch(/damaged/);
  });

  test('archives nest up to the limit', async () => {
    const nested = (depth) => zipOf(depth === 1 ? { 'A.java': javaFile(1) } : { 'z.zip': nested(depth - 1) });
    expect(idsOf(await importOf({ 'z.zip': nested(LIMITS.nesting) }))).toHaveLength(1);
    await expect(importOf({ 'z.zip': nested(LIMITS.nesting + 1) })).rejects.toThrow(/nested more than 5 deep/);
  });

  test('a 50 MB line and 10,000 nested brackets are reported', async () => {
    const deep = `class D { int f() { return ${'('.repeat(10_000)}1${')'.repeat(10_000)}; } public static void main(String[] a) { f(); } }`;
    const imported = await importOf({ 'Long.java': 'x'.repeat(50e6), 'Deep.java': deep }, { contest: true });
    expect(fateOf(imported, 'Long.java').detail).toMatch(/larger than 5 MB/);
    expect(imported.dataset.fragments.map(({ code }) => code)).toEqual([deep]);
  });

  test('an import stops when it is cancelled', async () => {
    const controller = new AbortController();
    const job = createJob(({ stage }) => stage === 'Reading files' && controller.abort(), controller.signal);
    await expect(importOf({ 'z.zip': zipOf({ 'A.java': javaFile(1) }) }, {}, { job })).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

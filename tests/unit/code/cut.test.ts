import { expect, test } from 'vitest';
import { cutFiles } from '../../../src/core/code/cut.ts';
import { LANGUAGE_IDS } from '../../../src/core/code/language-ids.ts';
import { createJob } from '../../../src/core/job.ts';
import { FILES } from './samples.ts';

const cut = (files, unit, knownIds) => cutFiles(files, unit, {}, createJob(), knownIds);
const cutText = (text, language) => cut([{ path: 'p', text, language, group: 'g' }], 'function');
const idsOf = ({ fragments }) => fragments.map(({ id }) => id);

test.each(LANGUAGE_IDS)('cuts %s into the functions that have a body', async (language) => {
  const text = FILES[language].replaceAll('\n', '\r\n');
  const { fragments, filesWithErrors } = await cutText(text, language);
  expect(filesWithErrors).toEqual([]);
  expect(fragments.map(({ name }) => name)).toEqual(['total', 'greet']);
  for (const {
    id,
    name,
    code,
    group,
    origins: [origin],
  } of fragments) {
    expect([id, group, code]).toEqual([`p:${origin.line}:${name}`, 'g', text.slice(origin.start, origin.end)]);
    expect(origin.line).toBe(text.slice(0, origin.start).split('\n').length);
  }
});

test('takes the outermost named functions, and long callbacks outside them', async () => {
  const text = `(function () {
    function outer() { function inner() {} }
    const table = { key: function () {}, key() {} };
  })();
  list.map((x) => x);
  app.get('/', (request, response) => {
    response.send(1);
  });`;
  expect(idsOf(await cutText(text, 'javascript'))).toEqual(['p:2:outer', 'p:3:key', 'p:3:key#2', 'p:6']);
});

test('a callback keeps its small helpers, and a suite gives way to its tests', async () => {
  const callback = `(request) => {
    const ok = () => 1;
    const rows = await database.select(request.body);
    return rows.filter(ok);
  }`;
  expect(idsOf(await cutText(`app.get('/', async ${callback});`, 'javascript'))).toEqual(['p:1']);
  const suite = `describe('all', () => {\n  it('a', async ${callback});\n  it('b', async ${callback});\n});`;
  expect(idsOf(await cutText(suite, 'javascript'))).toEqual(['p:2', 'p:7']);
});

test("a script's own work is compared beside its helpers, but not a call of main", async () => {
  const helper = 'import sys\ndef read():\n    return int(input())\n\n';
  const work = 'n = read()\ntotal = 0\nfor i in range(n):\n    total += i\nprint(total)';
  expect((await cutText(`${helper}# Sum\n${work}\n`, 'python')).fragments).toMatchObject([
    { name: 'read' },
    { id: 'p:6', code: work },
  ]);
  expect(idsOf(await cutText(`${helper}if __name__ == '__main__':\n    read()\n`, 'python'))).toEqual(['p:2:read']);
});

test('macros make no function of a C++ class, or of a header with none', async () => {
  const text = `QT_BEGIN_NAMESPACE
class SHOP_API Shop {
  Q_OBJECT
public:
  int total() { return 1; }
};
struct NODE make() { return {}; }`;
  const cut = await cutText(text, 'cpp');
  expect([idsOf(cut), cut.filesWithErrors]).toEqual([['p:5:total', 'p:7:make'], []]);
  const declarations = 'int API(x) one(int) NOTHROW @;\nint two(int);\nint f() { return 1; }';
  expect(idsOf(await cutText(declarations, 'c'))).toEqual(['p:3:f']);
});

test('keeps decorators and indentation, and reads a bare constructor', async () => {
  const method = '    @cache\n    def f(self):\n        return 1';
  expect((await cutText(`class A:\n${method}\n`, 'python')).fragments[0].code).toBe(method);
  expect(await cutText('Shop(int a) { }', 'java')).toMatchObject({
    fragments: [{ id: 'p:1:Shop', code: 'Shop(int a) { }' }],
    filesWithErrors: [],
  });
});

test('a file with no function stays whole, and a broken one loses no function', async () => {
  expect(idsOf(await cutText('print(1)', 'python'))).toEqual(['p']);
  const broken = await cutText('def a():\n    return 1\n\ndef b(x y:\n    return [2\n\nz = (\n', 'python');
  expect(broken.filesWithErrors).toEqual([0]);
  expect(broken.fragments.map(({ code }) => code).join()).toMatch(/return 1.*return \[2/s);
  expect(await cutText('class A { int f() { return 1 } }', 'java')).toMatchObject({
    fragments: [{ name: 'f' }],
    filesWithErrors: [0],
  });
});

test.each([
  ['10,000 brackets', `int f() { return ${'('.repeat(10_000)}1${')'.repeat(10_000)}; }`, /1,000 deep/],
  ['a huge line', 'a+'.repeat(3_000_000), /5 million/],
])('%s: the file stays whole, with the reason', async (_, text, reason) => {
  const { fragments, filesNotParsed } = await cutText(text, 'cpp');
  expect(fragments[0].code).toHaveLength(text.length);
  expect(filesNotParsed).toEqual([{ file: 0, reason: expect.stringMatching(reason) }]);
});

test('a deep tree without brackets, and brackets in a string, are parsed', async () => {
  const text = `class A { int x = ${'1 + '.repeat(20_000)}1; String f() { return "${'('.repeat(5000)}"; } }`;
  expect(await cutText(text, 'java')).toMatchObject({ fragments: [{ name: 'f' }], filesWithErrors: [] });
});

test('folders part where the paths do, and keep their ids when files are added', async () => {
  const files = (...paths) => paths.map((path) => ({ path, text: `// ${path}`, language: 'java' }));
  const first = files('course/ann/src/B.java', 'course/ann/A.java', 'course/bo/src/A.java', 'course/Loose.java');
  const before = await cut(first, 'folder');
  expect(idsOf(before)).toEqual(['course/ann', 'course/bo', 'course/Loose.java']);
  expect(before.fragments[0].code).toBe('// course/ann/A.java\n// course/ann/src/B.java');
  const more = files('course/bo/C.java', 'course/cy/src/A.java', 'dee/A.java', 'dee/src/B.java');
  expect(idsOf(await cut([...first, ...more], 'folder', idsOf(before)))).toEqual([
    ...idsOf(before),
    'course/cy',
    'dee',
  ]);
});

test('a long Java file is cut as a short one is, whatever its braces open', async () => {
  const members = `
    record Point(int x) implements Shape { int area() { return 0; } }
    record Size(int x) { Size { check(x); } int twice() { return 2 * x; } }
    enum Sign { @Deprecated PLUS(1) { int apply() { return 1; } }, MINUS(2) { int apply() { return -1; } } }
    Runnable task = new Runnable() { public void run() { log("} 😀"); } };
    static { Sorter sorter = new Sorter<>() { int order() { return 1; } }; }
    /** Doc { */ @Test(timeout = 1)
    <T> List<T>[] /* ( */ split(T all) throws java.io.IOException, Late { return null; }
    private A() { }`.replaceAll('\n', '\r\n');
  const codesOf = async (padding) => {
    const { fragments, filesWithErrors } = await cutText(`class A {${members}\n/*${padding}*/ }`, 'java');
    return { filesWithErrors, fragments: fragments.map(({ id, code }) => [id, code]) };
  };
  const short = await codesOf('');
  expect(short.fragments).toHaveLength(9);
  expect(await codesOf('.'.repeat(10_000))).toEqual(short);
});

import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { Split } from '../../../src/core/datasets/dataset.ts';
import { bytesOf, idsOf, importOf, javaFile, jsonLines, method, pairsOf } from '../../support/import-inputs.ts';

const rows = [1, 2, 3].map((number) => ({ id: `${number}000`, code: method(number), language: 'java' }));
const fragments = jsonLines(rows);
const withPairs = (pairs) => importOf({ 'fragments.jsonl': fragments, 'pairs.csv': pairs });
const problemsOf = ({ report }) => report.problems.map(({ path, row, message }) => `${path}:${row}: ${message}`);

describe('a list of pairs', () => {
  test.each([
    ['as it should be', 'a,b,label\n1000,2000,1\n1000,3000,0\n'],
    ['with semicolons, a BOM and CRLF', '\uFEFFa;b;label\r\n1000;2000;1\r\n1000;3000;0'],
    ['in UTF-16 with tabs', Buffer.from('\uFEFFa\tb\tlabel\r\n1000\t2000\tTRUE\r\n1000\t3000\tFALSE\r\n', 'utf16le')],
    ['under a title', 'My pairs, version 2\n\nLabel,B ,A\nyes,2000,1000\n,,\nNo,3000,1000\n,,\n'],
    ['with a separator line and spaces', 'sep=,\n"a", "b", "label"\n"1000", "2000", "1"\n"1000", "3000", "-1"\n'],
    ['with respelled numbers', 'a,b,label\n1000.0,2.0E+03,1.0\n"1,000",３０００,0.0\n'],
    ['in a Markdown fence', '```csv\na,b,label\n1000,2000,1\n1000,3000,0\n```\n'],
    ['with decimal commas and guarded text', 'a;b;label\n1000,0;="2000";1,0\n01000;\'3000;0,0\n'],
    ['aligned with spaces', ' 1000   2000  1\n 1000   3000  0\n'],
    ['beside an empty column', ',,,\n,1000,2000,1\n,1000,3000,0\n'],
    ["with pandas' index", ',src,dst,label\n0,1000,2000,1\n1,1000,3000,0\n'],
    ['with numbered rows', 'pair_id,src,dst,label\n0,1000,2000,1\n1,1000,3000,0\n'],
    ['from source to target', 'source,target,is_clone\n1000,2000,1\n1000,3000,0\n'],
    ['with no header', '# Source: mine\n1000\t2000\t1\n1000\t3000\t0\n'],
  ])('%s gives the same pairs', async (_, pairs) => {
    const imported = await withPairs(pairs);
    expect(pairsOf(imported)).toEqual([
      ['1000', '2000', 1],
      ['1000', '3000', 0],
    ]);
    expect(problemsOf(imported)).toEqual([]);
  });

  test('loses no row, whatever the ids look like and with or without a header', async () => {
    const ids = fc.constantFrom(
      ['func1', 'func2', 'func3'],
      ['f1', 'f2', 'f3'],
      ['left', 'right', 'code'],
      ['x', 'y', 'z'],
      ['A.f(int)', 'B.g(int, int)', 'Main(2).java'],
    );
    const listed = fc.array(fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 }), { minLength: 1 });
    const header = fc.constantFrom([['a', 'b']], [['src', 'dst']], [['method_1', 'method_2']], []);
    const property = fc.asyncProperty(ids, listed, header, async (names, indices, head) => {
      const pairs = indices.map((pair) => pair.map((index) => names[index]));
      const imported = await importOf({
        'fragments.jsonl': jsonLines(names.map((id, number) => ({ id, code: method(number) }))),
        'pairs.csv': Papa.unparse([...head, ...pairs]),
      });
      expect(pairsOf(imported)).toEqual(pairs.map((pair) => [...pair, -1]));
    });
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });

  test('finds ids that lost their zeros, unless two would fit', async () => {
    const imported = await importOf({
      'fragments.jsonl': jsonLines(['007', '010', '01', '001'].map((id) => ({ id, code: method(1) }))),
      'pairs.csv': 'a,b\n7,10\n7,1\n',
    });
    expect(pairsOf(imported)).toEqual([['007', '010', -1]]);
    expect(problemsOf(imported)).toEqual([expect.stringContaining('no fragment "1"')]);
  });

  test.each(['', 'name'])('calls fragments by their column "%s" where they have no id', async (key) => {
    const table = Papa.unparse([[key, 'code'], ...[0, 1, 2].map((number) => [number, method(number)])]);
    const { dataset } = await importOf({ 'code.csv': table, 'pairs.csv': 'a,b\n1,2\n' });
    expect(dataset.fragments[dataset.pairs.a[0]].code).toBe(method(1));
  });

  test('is not seen in a table of marks beside the code', async () => {
    const files = { 'ann.java': javaFile(1), 'bo.java': javaFile(2), 'marks.csv': 'student,mark\nann,1\nbo,2\n' };
    const { dataset } = await importOf(files);
    expect([dataset.unit, dataset.pairs]).toEqual(['function', undefined]);
  });

  test('reports missing fragments, repeated ids, conflicts and bad cells by row', async () => {
    const imported = await importOf({
      'fragments.jsonl': `${fragments}${jsonLines([{ id: '1000', code: method(9) }, { id: 'x' }])}{"id": "cut\n`,
      'pairs.csv': 'a,b,label\n1000,2000,1\n1000,nobody,1\n2000,1000,0\n2000,3000,maybe\n1000,3000,0,extra\n',
    });
    expect(problemsOf(imported)).toEqual([
      expect.stringMatching(/^fragments.jsonl:4: It repeats the id "1000" of row 1/),
      expect.stringMatching(/^fragments.jsonl:5: It has no code/),
      expect.stringMatching(/^fragments.jsonl:6: It is not valid JSON/),
      expect.stringMatching(/^pairs.csv:2: Row 4 of pairs.csv gives this pair the opposite label/),
      expect.stringMatching(/^pairs.csv:3: There is no fragment "nobody"/),
      expect.stringMatching(/^pairs.csv:4: Row 2 of pairs.csv/),
      expect.stringMatching(/^pairs.csv:5: The label "maybe"/),
      expect.stringMatching(/^pairs.csv:6: It has 4 cells for 3 columns/),
    ]);
    expect(pairsOf(imported)).toEqual([
      ['1000', '2000', -1],
      ['2000', '1000', -1],
      ['2000', '3000', -1],
    ]);
    expect(imported.dataset.fragments[0].code).toBe(method(1));
  });

  test('keeps a label exactly where no row contradicts it', async () => {
    const id = fc.constantFrom('1000', '2000', '3000');
    const property = fc.asyncProperty(
      fc.array(fc.tuple(id, id, fc.constantFrom(0, 1)), { minLength: 1 }),
      async (listed) => {
        const same = (x, y) => `${x.slice(0, 2).sort()}` === `${y.slice(0, 2).sort()}`;
        const expected = listed.map((row) =>
          listed.some((other) => same(row, other) && other[2] !== row[2]) ? row.with(2, -1) : row,
        );
        expect(pairsOf(await withPairs(`a,b,label\n${listed.join('\n')}`))).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 50 });
  });

  test('takes every way of typing a type or a split as one', async () => {
    const { dataset } = await withPairs('a,b,type,split\n1000,2000,T1,Train\n1000,3000, t1.,TEST\n2000,3000,Ｔ1,valid');
    expect(dataset.pairs.typeNames).toEqual(['', 'T1']);
    expect([...dataset.pairs.split]).toEqual([Split.train, Split.test, Split.train]);
  });

  test('is refused where it cannot be trusted', async () => {
    await expect(withPairs('a,b\n1000,2000\n"1000,3000\n2000,3000\n')).rejects.toThrow(/pairs.csv.*Row 3 has a quote/);
    await expect(withPairs('a,b\n1000,\n')).rejects.toThrow(/No listed pair names two known fragments/);
    await expect(withPairs('a,b\nx,y\n')).rejects.toThrow(/No listed pair names two known fragments/);
  });

  test('may name source files, which are then compared whole', async () => {
    const imported = await importOf({
      'hw/ann/A.java': javaFile(1),
      'hw/bob/A.java': javaFile(2),
      'hw/pairs.csv': 'a,b,label\nann\\A.java,bob/A,1',
    });
    expect(pairsOf(imported)).toEqual([['hw/ann/A.java', 'hw/bob/A.java', 1]]);
  });
});

describe('a table of fragments', () => {
  const columns = (wrap) =>
    Object.fromEntries(['id', 'code', 'language'].map((name) => [name, wrap(rows.map((row) => row[name]))]));
  const parquet = parquetWriteBuffer({
    rowGroupSize: 2,
    columnData: Object.entries(columns((data) => data)).map(([name, data]) => ({
      name,
      data: name === 'id' ? data.map(BigInt) : data,
    })),
  });

  test.each([
    ['t.csv', Papa.unparse(rows)],
    ['t.tsv', Papa.unparse(rows, { delimiter: '\t' })],
    ['t.jsonl', JSON.stringify(rows, undefined, 2)],
    ['t.jsonl.gz', gzipSync(bytesOf(fragments))],
    ['wrapped.json', JSON.stringify({ version: 1, data: rows })],
    ['pandas.json', JSON.stringify(columns((data) => ({ ...data })))],
    ['split.json', JSON.stringify({ columns: Object.keys(rows[0]), index: [0, 1, 2], data: rows.map(Object.values) })],
    ['floats.csv', Papa.unparse(rows.map((row) => ({ ...row, id: `${row.id}.0` })))],
    ['from-r.csv', Papa.unparse(rows.map((row) => ({ ...row, language: 'NA', group: 'NA', explanation: 'NA' })))],
    ['keyed.json', JSON.stringify(Object.fromEntries(rows.map(({ id, ...row }) => [id, row])))],
    ['edited.json', `// mine\n${JSON.stringify(rows).replace(/}]$/, ', "score": NaN},]')}`],
    ['t.parquet', parquet],
  ])('%s gives its rows', async (path, content) => {
    const { dataset, report } = await importOf({ [path]: content });
    expect(dataset.fragments).toEqual(rows);
    expect(report.tables[0].guessed).toBe(false);
  });

  test('any code survives CSV with any separator and line end', async () => {
    const code = fc
      .array(fc.constantFrom('f(x);', '"', ',', ';', '\n', '\t', ' ', 'é', '|', "'"), { maxLength: 12 })
      .map((parts) => `g();${parts.join('')}`);
    const style = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      newline: fc.constantFrom('\n', '\r\n'),
      quotes: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(code, { minLength: 1 }), style, async (codes, options) => {
      const { dataset } = await importOf({
        't.csv': Papa.unparse(
          codes.map((text, id) => ({ id, code: text })),
          options,
        ),
      });
      expect(dataset.fragments.map((fragment) => fragment.code)).toEqual(codes);
    });
    await fc.assert(property, { seed: 6, numRuns: 150 });
  });

  test('cells may span the chunks in which a long table is read', async () => {
    const long = Array.from({ length: 40 }, (_, id) => ({
      id: `${id}`,
      code: 'say("a,b");\n'.repeat(id === 20 ? 200_000 : 5000),
    }));
    const { dataset } = await importOf({ 't.csv': Papa.unparse(long) });
    expect(dataset.fragments.every(({ code }, index) => code === long[index].code)).toBe(true);
    expect(dataset.fragments).toHaveLength(40);
  });

  test.each([
    ['a list of code', rows.map(({ code }) => code), ['1', '2', '3']],
    [
      'code under its ids',
      Object.fromEntries(rows.map(({ id, code }) => [`f${id}`, code])),
      ['f1000', 'f2000', 'f3000'],
    ],
    ['rows in rows', rows.map(({ code }, id) => ({ id, row: { code } })), ['0', '1', '2']],
    ['a list for each split', { train: rows.slice(0, 2), test: rows.slice(2) }, ['1000', '2000', '3000']],
  ])('JSON may hold %s', async (_, document, ids) => {
    const { dataset } = await importOf({ 't.json': JSON.stringify(document) });
    expect(dataset.fragments).toMatchObject(rows.map(({ code }, at) => ({ id: ids[at], code })));
  });

  test('64-bit ids keep their digits, and so does code', async () => {
    const code = 'f({"seed": 12345678901234567891});';
    const lines = [1, 2].map((last) => `{"id": 1234567890123456789${last}, "code": ${JSON.stringify(code)}}`);
    const { dataset } = await importOf({ 't.jsonl': lines.join('\n') });
    expect(dataset.fragments).toMatchObject([1, 2].map((last) => ({ id: `1234567890123456789${last}`, code })));
  });

  test('escaped line breaks are undone where they break the code, and kept where they are meant', async () => {
    const codes = ['int f() {\\n\\treturn 1;\\n}', 'String f() { return "\\n"; }'];
    const { dataset } = await importOf({ 't.csv': Papa.unparse(codes.map((code) => ({ code, language: 'java' }))) });
    expect(dataset.fragments.map(({ code }) => code)).toEqual(['int f() {\n\treturn 1;\n}', codes[1]]);
  });

  test('a cell past the limit of a source file is reported', async () => {
    const imported = await importOf({
      't.jsonl': jsonLines([{ id: 'long', code: 'f();'.repeat(1_300_000) }, rows[0]]),
    });
    expect(idsOf(imported)).toEqual(['1000']);
    expect(imported.report.problems).toMatchObject([{ row: 1, message: expect.stringContaining('5 MB') }]);
  });

  test("POJ-104's label is the problem", async () => {
    const { dataset } = await importOf({
      'test.jsonl': jsonLines(rows.map(({ id, code }, at) => ({ label: `${81 + (at >> 1)}`, index: id, code }))),
    });
    expect(dataset.fragments.map(({ id, group }) => [id, group])).toEqual([
      ['1000', '81'],
      ['2000', '81'],
      ['3000', '82'],
    ]);
  });
});

describe('a table with a pair in each row', () => {
  const table = (fields) =>
    Papa.unparse({
      fields,
      data: [
        [method(1), method(2), 'yes'],
        [method(1), method(1), 'yes'],
        [method(3), method(2), 'no'],
      ],
    });
  const expected = [
    ['1a', '1b', 1],
    ['1a', '2b', 1],
    ['3a', '1b', 0],
  ];

  test.each([
    [['FUNCTION_ONE', 'FUNCTION_TWO', 'LABEL']],
    [['a', 'b', 'label']],
    [['source', 'target', 'label']],
    [['code', 'other_code', 'label']],
    [['Vorher', 'Nachher', 'Urteil']],
    [[]],
  ])('is recognised under the header %j, and repeated code is one fragment', async (fields) => {
    const csv = table(fields.length > 0 ? fields : ['x', 'y', 'z']);
    const imported = await importOf({ 't.csv': fields.length > 0 ? csv : csv.slice(csv.indexOf('\n') + 1) });
    expect(pairsOf(imported)).toEqual(expected);
    expect(imported.report.tables[0].guessed).toBe(true);
  });

  const labelsOf = async (csv) => {
    const { dataset, report } = await importOf({ 't.csv': csv });
    return [[...dataset.pairs.label], report.notes.join()];
  };
  const numbered = (fields, labels) =>
    Papa.unparse({ fields, data: labels.map((label, at) => [at, method(1), method(2 + at), label]) });

  test('is not cut at the spaces in its code where no column has a known name', async () => {
    expect(await labelsOf(numbered(['番号', 'コード1', 'コード2', 'ラベル'], [1, 0]))).toEqual([[1, 0], '']);
  });

  test("takes a spreadsheet's own words for true and false, and not pandas' index, as labels", async () => {
    expect(await labelsOf(numbered(['', 'left', 'right', 'x'], ['WAHR', 'FAUX']))).toEqual([[1, 0], '']);
    expect(await labelsOf(numbered(['', 'left', 'right', 'note'], ['', '']))).toEqual([[-1, -1], '']);
  });

  test('says how it read labels that hold both 0 and -1', async () => {
    const read = await labelsOf(numbered(['id', 'code1', 'code2', 'label'], [1, 0, -1]));
    expect(read).toEqual([[1, 0, 0], expect.stringContaining('both read as not a clone')]);
  });

  test("keeps the fragments' own ids", async () => {
    const listed = [
      { id: 0, id1: 7, id2: 8, func1: method(7), func2: method(8), label: true },
      { id: 1, id1: 8, id2: 9, func1: method(8), func2: method(9), label: false },
    ];
    expect(pairsOf(await importOf({ 't.jsonl': jsonLines(listed) }))).toEqual([
      ['7', '8', 1],
      ['8', '9', 0],
    ]);
  });

  test("is read by the user's correction, asked for once for all its shards", async () => {
    const asked = [];
    const confirm = async (tables) => asked.push(...tables) && [{ code: 1 }];
    const csv = table(['x', 'y', 'z']);
    const imported = await importOf({ 'one.csv': csv, 'two.csv': csv }, {}, { confirm });
    expect(asked).toMatchObject([
      { path: 'one.csv', columns: ['x', 'y', 'z'], roles: { codeA: 0, codeB: 1, label: 2 } },
    ]);
    expect(idsOf(imported)).toEqual(['one/1', 'one/2', 'one/3', 'two/1', 'two/2', 'two/3']);
  });
});

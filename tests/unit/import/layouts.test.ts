import { describe, expect, test } from 'vitest';
import { readInputs } from '../../../src/cli/inputs.ts';
import { Split } from '../../../src/core/datasets/dataset.ts';
import {
  fateOf,
  fempDatabase,
  idsOf,
  importOf,
  javaFile,
  jsonLines,
  method,
  pairsOf,
} from '../../support/import-inputs.ts';
import { hasSharedData, sharedPath, sharedRows } from '../../support/shared-data.ts';

const groupsOf = ({ dataset }) => dataset.fragments.map(({ group }) => group);
const filesAt = (...paths) => Object.fromEntries(paths.map((path, index) => [path, javaFile(index)]));

test('the native form at the top wins, and the rest is reported', async () => {
  const imported = await importOf({
    'set/fragments.jsonl': jsonLines([{ id: 'f', code: method(1) }]),
    'set/native/A.java': javaFile(2),
  });
  expect(idsOf(imported)).toEqual(['f']);
  expect(fateOf(imported, 'set/native/A.java')).toMatchObject({ status: 'left-out', canTakeBack: true });
});

test("CodeXGLUE's lists give the splits", async () => {
  const imported = await importOf({
    'bcb/code/run.py': 'print(1)',
    'bcb/dataset/data.jsonl': jsonLines([1, 2, 3].map((idx) => ({ func: method(idx), idx: `${idx}` }))),
    'bcb/dataset/train.txt': '1\t2\t1\n',
    'bcb/dataset/valid.txt': '2\t3\t0\n',
    'bcb/dataset/test.txt': '1\t3\t0\n',
  });
  expect(pairsOf(imported)).toEqual([
    ['1', '3', 0],
    ['1', '2', 1],
    ['2', '3', 0],
  ]);
  expect([...imported.dataset.pairs.split]).toEqual([Split.test, Split.train, Split.train]);
  expect(imported.report.tables.filter((table) => table.guessed)).toEqual([]);
});

test("FA-AST's lists name files, with labels 1 and -1", async () => {
  const imported = await importOf({
    'BCB/bigclonebenchdata/11.txt': method(1),
    'BCB/bigclonebenchdata/12.txt': method(2),
    'BCB/testdata.txt': './bigclonebenchdata/11.txt\t./bigclonebenchdata/12.txt\t-1\n',
  });
  expect(pairsOf(imported)).toEqual([['11', '12', 0]]);
});

test('IR-Plag pairs each program with the original of its task', async () => {
  const imported = await importOf(
    filesAt('D/case-01/original/T.java', 'D/case-01/non-plagiarized/01/A.java', 'D/case-01/plagiarized/L3/02/B.java'),
  );
  expect(pairsOf(imported)).toEqual([
    ['case-01/original', 'case-01/non-plagiarized/01', 0],
    ['case-01/original', 'case-01/plagiarized/L3/02', 1, 'L3'],
  ]);
});

describe('one folder per problem', () => {
  test.each([
    [
      'Project CodeNet',
      ['data/p00001/Java/s000000001.java', 'data/p00001/Java/s000000002.java', 'data/p00002/Java/s000000003.java'],
      ['p00001', 'p00001', 'p00002'],
    ],
    ['POJ-104', ['ProgramData/1/13.txt', 'ProgramData/1/24.txt', 'ProgramData/2/5.txt'], ['1', '1', '2']],
    [
      'One folder per problem',
      ['problem_a/x.java', 'problem_a/y.java', 'problem_b/x.java'],
      ['problem_a', 'problem_a', 'problem_b'],
    ],
  ])('%s is recognised', async (format, paths, groups) => {
    const imported = await importOf(filesAt(...paths));
    expect([imported.report.format, imported.dataset.unit, groupsOf(imported)]).toEqual([format, 'file', groups]);
  });

  test("Project CodeNet's metadata keeps failed submissions out", async () => {
    const [right, wrong, other] = ['p00001/Java/s000000001', 'p00001/Java/s000000002', 'p00002/Java/s000000003'].map(
      (place) => `Project_CodeNet/data/${place}.java`,
    );
    const imported = await importOf({
      ...filesAt(right, wrong, other),
      'Project_CodeNet/metadata/p00001.csv':
        'submission_id,problem_id,language,status\ns000000001,p00001,Java,Accepted\ns000000002,p00001,Java,Wrong Answer\n',
    });
    expect(idsOf(imported)).toEqual([right, other]);
    expect(fateOf(imported, wrong).detail).toMatch(/did not accept/);
  });

  test("students' folders are not problems unless the user says so", async () => {
    const files = filesAt('101/Main.java', '101/Util.java', '102/Main.java');
    expect(groupsOf(await importOf(files))).toEqual([undefined, undefined, undefined]);
    expect(groupsOf(await importOf(files, { folderPerProblem: 'yes' }))).toEqual(['101', '101', '102']);
  });

  test("Code Jam's package lines are stripped by default, with a warning either way", async () => {
    const program = (problem, author) => [
      `${problem}/googlejam${problem}.p${author}.A.java`,
      `package googlejam${problem}.p${author};\n${javaFile(author)}`,
    ];
    const files = Object.fromEntries([program(1, 1), program(1, 2), program(2, 3)]);
    const [stripped, kept] = [await importOf(files), await importOf(files, { stripGiveaways: false })];
    expect(stripped.dataset.fragments[0].code).toBe(`\n${javaFile(1)}`);
    expect(kept.dataset.fragments[0].code).toMatch(/^package googlejam1/);
    for (const { report } of [stripped, kept])
      expect(report.preparation[0]).toMatch(/In 3 programs.*gives the label away/);
  });
});

describe('FEMP', () => {
  test("the database's judged pairs are read from a small part of the file", async () => {
    const bytes = await fempDatabase(11, 500_000);
    let read = 0;
    const readSync = (offset, length) => {
      read += length;
      return bytes.subarray(offset, offset + length);
    };
    const pairs = pairsOf(await importOf([{ path: 'ijadataset.db', blob: new Blob([bytes]), readSync }]));
    expect(pairs.slice(0, 2)).toEqual([
      ['1', '2', 1, 'equivalent'],
      ['3', '4', 0, 'similar'],
    ]);
    const unrelated = pairs.slice(10);
    expect(unrelated.map(([a, b, ...rest]) => [Math.ceil(a / 2) === Math.ceil(b / 2), ...rest])).toEqual(
      Array(5).fill([false, 0, 'unrelated']),
    );
    expect(read).toBeLessThan(bytes.length / 20);
  });

  test('a database that was cut off or is another one is named as such', async () => {
    const bytes = await fempDatabase(11, 5000);
    await expect(importOf({ 'ijadataset.db': bytes.slice(0, 30_000) })).rejects.toThrow(/ijadataset.db: It is damaged/);
    await expect(importOf({ 'notes.db': 'plain text, and long enough to be looked at' })).rejects.toThrow(
      /not a database/,
    );
  });

  test("FEMP-X's unrelated pairs avoid the candidates that nobody judged", async () => {
    const pair = (one, other) => `package p;\nclass P {\n${method(one, 'method1')}\n${method(other, 'method2')}\n}`;
    const imported = await importOf({
      'main/inequivalent/ClonePair1.java': pair(1, 2),
      'main/equivalent/ClonePair2.java': pair(3, 4),
      'main/unverified/ClonePair3.java': pair(1, 3),
      'main/unverified/ClonePair4.java': pair(4, 1),
      'main/unverified/ClonePair5.java': pair(2, 3),
      'test/equivalent/ClonePair2NoDifferenceTest.java': javaFile(9),
    });
    const [similar, equivalent, [a, b, ...rest]] = pairsOf(imported);
    expect([similar, equivalent]).toEqual([
      ['1a', '1b', 0, 'similar'],
      ['2a', '2b', 1, 'equivalent'],
    ]);
    expect([...[a, b].sort(), ...rest]).toEqual(['1b', '2b', 0, 'unrelated']);
    expect(imported.dataset.fragments[1].code).toBe(method(2, 'method'));
  });
});

describe.skipIf(!hasSharedData)('the public data sets', () => {
  test.each(['femp', 'bcb', 'ir-plag'])('%s is read row for row', async (name) => {
    const imported = await importOf(await readInputs(sharedPath(name)));
    const { fragments, pairs } = sharedRows(name);
    expect(idsOf(imported)).toEqual(fragments.map(({ id }) => id));
    expect(pairsOf(imported)).toEqual(pairs.map(({ a, b, label, type }) => [a, b, +label, ...(type ? [type] : [])]));
    expect(imported.report.problems).toEqual([]);
  });

  test.each([
    ['femp/native/ijadataset.db', 'FEMPDataset', 80, 54],
    ['femp/native/FEMP-X-main.zip', 'FEMP-X', 80, 54],
    ['bcb/native/fa-ast.zip', 'BigCloneBench (FA-AST)', 30, 15],
    ['bcb/native/inline-others.csv', 'Tables', 55, 30],
    ['codenet/native/inline-pairs.jsonl', 'Tables', 57, 30],
    ['gcj/native/googlejam4.zip', 'Google Code Jam', 40, 15],
    ['ir-plag/native/IR-Plag-Dataset.zip', 'IR-Plag', 29, 28],
  ])('%s is read as downloaded', async (path, format, fragments, pairs) => {
    const { dataset, report } = await importOf(await readInputs(sharedPath(path)));
    expect([report.format, dataset.fragments.length, dataset.pairs.a.length, report.problemCount]).toEqual([
      format,
      fragments,
      pairs,
      0,
    ]);
  });
});

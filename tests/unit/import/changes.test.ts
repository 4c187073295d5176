import { expect, test } from 'vitest';
import { importOptionsSchema } from '../../../src/core/datasets/options.ts';
import { reshape } from '../../../src/core/datasets/reshape.ts';
import { createJob } from '../../../src/core/job.ts';
import { idsOf, importOf, javaFile, jsonLines, method, pairsOf } from '../../support/import-inputs.ts';

const reshaped = (imported, options) => reshape(imported, importOptionsSchema.parse(options), {}, createJob());
const files = { 'bob/A.java': javaFile(1), 'cat/A.java': javaFile(2) };

test('added files are appended, a file that the study has is not, and another of its path is renamed', async () => {
  const earlier = await importOf(files);
  const later = await importOf({ ...files, 'ann/A.java': javaFile(3), 'cat/A.java': javaFile(4) }, {}, { earlier });
  expect(later.dataset.fragments.slice(0, 2)).toEqual(earlier.dataset.fragments);
  expect(idsOf(later).slice(2)).toEqual(['ann/A.java:2:times3', 'cat/A (2).java:2:times4']);
  for (const {
    code,
    origins: [{ file, start, end }],
  } of later.dataset.fragments) {
    expect(later.dataset.files[file].text.slice(start, end)).toBe(code);
  }
});

test('a folder gains the files that are added to it, and keeps its place', async () => {
  const earlier = await importOf(files, { unit: 'folder' });
  const later = await importOf({ 'ann/A.java': javaFile(3), 'bob/B.java': javaFile(4) }, {}, { earlier });
  expect(idsOf(later)).toEqual(['bob', 'cat', 'ann']);
  expect(later.dataset.fragments[0].code).toBe(`${javaFile(1)}\n${javaFile(4)}`);
});

test('a list of pairs can be added later, and adding a data set again brings only what is new', async () => {
  const fragments = { 'fragments.jsonl': jsonLines([1, 2, 3].map((id) => ({ id, code: method(id) }))) };
  const labelled = await importOf({ 'pairs.csv': 'a,b,label\n1,2,1' }, {}, { earlier: await importOf(fragments) });
  const again = await importOf({ ...fragments, 'pairs.csv': 'a,b,label\n1,2,1\n2,3,0' }, {}, { earlier: labelled });
  expect(pairsOf(again)).toEqual([
    ['1', '2', 1],
    ['2', '3', 0],
  ]);
  expect(again.report.problems).toEqual([]);
});

test('options give the data set that importing with them gives, and can be undone', async () => {
  const program = 'class M { public static void main(String[] args) { int n = 2; System.out.println(n); } }\n';
  const given = { ...files, 'ann/M.java': program };
  const [plain, options] = [await importOf(given), { unit: 'file', contest: true, folderPerProblem: 'yes' }];
  const changed = await reshaped(plain, options);
  expect(changed).toEqual(await importOf(given, options));
  expect(changed.dataset.fragments[0].code).not.toMatch(/println/);
  expect(await reshaped(changed, { unit: 'function', folderPerProblem: 'no' })).toEqual(plain);
});

test('a change of unit that would lose listed pairs is refused', async () => {
  const imported = await importOf({ ...files, 'pairs.csv': 'a,b,label\nbob/A.java,cat/A.java,1' });
  await expect(reshaped(imported, { unit: 'function' })).rejects.toThrow(
    /listed pairs name fragments that would no longer exist/,
  );
});

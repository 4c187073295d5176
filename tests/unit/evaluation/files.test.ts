import { expect, test } from 'vitest';
import { toCsv } from '../../../src/core/csv.ts';
import { numberCell, tableOf } from '../../../src/core/evaluation/cells.ts';
import { outsideEntrant } from '../../../src/core/evaluation/outside-entrant.ts';
import { readOutsideScores } from '../../../src/core/evaluation/outside-scores.ts';
import { TABLE_FORMATS, withRecord } from '../../../src/core/evaluation/table-text.ts';
import { formatPercent } from '../../../src/core/format.ts';
import { createJob } from '../../../src/core/job.ts';
import { listedSet } from '../../support/trials.ts';

const TABLE = tableOf('t', 'R&D', [
  { Name: '=a|b_c\n<i>\\$', recall_E: numberCell(0.5, formatPercent, [0.25, 0.75]), MCC: numberCell(-0.25) },
  { Name: '[x]', recall_E: numberCell(Number.NaN) },
]);

test("users' text stays text in each format, and a missing figure is no number", () => {
  const [csv, markdown, latex] = Object.values(TABLE_FORMATS).map(({ write }) => write(TABLE));
  expect(csv).toBe(`Name,recall_E,recall_E low,recall_E high,MCC\n"'=a|b_c\n<i>\\$",0.5,0.25,0.75,-0.25\n[x],,,,\n`);
  expect(markdown).toContain(String.raw`| =a\|b_c \<i\>\\\$ | 50.0% (25.0 to 75.0%) | -0.250 |`);
  expect(latex).toContain(
    String.raw`=a\textbar{}b\_c \textless{}i\textgreater{}\textbackslash{}\$ & 50.0\% (25.0 to 75.0\%) & $-$0.250 \\`,
  );
  expect(latex).toContain(String.raw`{[}x] & -- &  \\`);
});

test('the record cannot break out of its comment', () => {
  const record = tableOf('record', 'Record', [{ Item: 'a --> b', Value: 'one\n\\input{two}' }]);
  expect(withRecord(TABLE, record, 'markdown').match(/-->/g)).toHaveLength(1);
  expect(withRecord(TABLE, record, 'latex')).toMatch(/^% a --> b: one \\input\{two\}\n\\begin/);
});

test('CSV disarms formulas and leaves numbers alone', () => {
  expect(toCsv([['=1+1', '@x\ny', ' +cmd', '-5', -0.25, 'a,"b"']])).toBe(
    `"'=1+1","'@x\ny","' +cmd",-5,-0.25,"a,""b"""`,
  );
});

const DATASET = listedSet(Array(3).fill(['equivalent', 'none']));

async function outside(content) {
  const scores = await readOutsideScores({ path: 'tool.csv', blob: new Blob([content]) }, DATASET, createJob());
  return outsideEntrant(scores, DATASET, DATASET.pairs);
}

test.each([
  ['plain', 'a,b,score\n0a,0b,7.5\n1a,1b,-2\n2a,2b,\n'],
  ['with ends swapped and a pair missing', 'a,b,score\n1b,1a,-2\n0b,0a,7.5\n0a,1a,3\n'],
  ['with no header', '0a,0b,7.5\n1a,1b,-2\n2a,2b,NaN\n'],
  ['from a German spreadsheet', '\uFEFFScore;B;A\r\n7,5;0b;0a\r\n\r\n-2;1b;1a\r\n'],
  ["under a title and the tool's own names", 'Run 3\n\nid1\tid2\tsimilarity\n0a\t0b\t0.75e1\n1a\t1b\t-2\n'],
  ['in UTF-16', Buffer.from('\uFEFFa,b,score\n0a,0b,7.5\n1a,1b,-2\n', 'utf16le')],
])('outside scores are read %s', async (_, content) => {
  expect([...(await outside(content)).scores]).toEqual([7.5, -2, Number.NaN]);
});

test('rows that are left out or averaged are told', async () => {
  const { scores, notes } = await outside('a,b,score\n0a,0b,1\n0b,0a,2\n0a,9z,5\n');
  expect(scores[0]).toBe(1.5);
  expect(notes).toEqual([expect.stringContaining('"9z" in row 4'), expect.stringContaining('mean')]);
});

test.each([
  ['a,b,score\n0a,0b,high\n', 'Row 2 has the score "high"'],
  ['a,b,label\n0a,0b,1\n', 'Its columns are: a, b, label'],
  ['a,b,score\nx,y,1\n', 'No row names two fragments'],
  ['a,b,score\n0a,0b,0,5\n1a,1b,1\n2a,2b,1\n', 'Row 2 does not fit'],
  ['', 'It is empty'],
])('a file that cannot be trusted is refused: %j', async (content, message) => {
  await expect(outside(content)).rejects.toThrow(message);
});

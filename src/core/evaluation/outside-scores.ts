import type { Dataset, Pairs } from '../datasets/dataset.ts';
import { blobEntry } from '../datasets/entries/entry.ts';
import { fragmentFinder } from '../datasets/fragment-finder.ts';
import type { InputFile } from '../datasets/input.ts';
import { checkLimit } from '../datasets/limits.ts';
import { importOptionsSchema } from '../datasets/options.ts';
import { stemOf } from '../datasets/paths.ts';
import { Reading } from '../datasets/reading.ts';
import { importReportSchema } from '../datasets/report.ts';
import { keyword, remembering, tidy } from '../datasets/tables/cells.ts';
import { openTable, type Table } from '../datasets/tables/table.ts';
import { Fault, messageOf } from '../fault.ts';
import { counted } from '../format.ts';
import type { Job } from '../job.ts';

/** Another tool's scores. `a` and `b` are indices into `ids`, so that they hold when fragments are added. */
export interface OutsideScores extends Pairs {
  readonly name: string;
  readonly ids: readonly string[];
  readonly score: Float32Array;
  /** What was skipped in reading the file. */
  readonly notes: readonly string[];
}

export const OUTSIDE_PREFIX = 'outside:';

const NO_SCORE = /^(?:|-|nan|n\/?a|#n\/a|null|none)$/i;
const NUMBER = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)? ?%?$/i;
const FORM = 'Give a table with the columns a, b and score.';

function scoreIn(cell: string, row: number): number {
  const text = tidy(cell).normalize('NFKC').replace('\u2212', '-');
  if (NO_SCORE.test(text)) return Number.NaN;
  const score = Number.parseFloat(text.replace(',', '.')) / (text.endsWith('%') ? 100 : 1);
  if (NUMBER.test(text) && Number.isFinite(Math.fround(score))) return score;
  throw new Fault(`Row ${row} has the score "${text.slice(0, 40)}".`, 'Give a number, or leave the cell empty.');
}

function columnsOf({ columns }: Table): number[] {
  const named = ['a', 'b', 'score'].map((name) => columns.findIndex((column) => keyword(column) === name));
  if (!named.includes(-1)) return named;
  const isPlain = columns.length === 3 && [-1, 2].includes(named[2]) && keyword(columns[2]) !== 'label';
  if (isPlain) return [0, 1, 2];
  throw new Fault(`Its columns are: ${columns.join(', ').slice(0, 200)}.`, FORM);
}

async function read(input: InputFile, dataset: Dataset, job: Job): Promise<OutsideScores> {
  const reading = new Reading(importOptionsSchema.parse({}), job);
  const table = await openTable(blobEntry(input), reading);
  const [first, second, third] = columnsOf(table);
  const finder = fragmentFinder(dataset);
  const find = remembering((cell) => finder(tidy(cell)));
  const [a, b, score]: number[][] = [[], [], []];
  let unknown = 0;
  let example = '';
  await table.scan((cells, row) => {
    const [one, other] = [find(cells[first] ?? ''), find(cells[second] ?? '')];
    if (one === undefined || other === undefined) {
      if (unknown++ === 0)
        example = `"${(cells[one === undefined ? first : second] ?? '').slice(0, 80)}" in row ${row}`;
      return;
    }
    a.push(one);
    b.push(other);
    checkLimit('pairs', score.push(scoreIn(cells[third] ?? '', row)), input.path);
  });
  const [problem] = reading.ledger.report(importReportSchema.parse({})).problems;
  if (problem) throw new Fault(`Row ${problem.row} does not fit the table.`, 'Quote cells that hold the separator.');
  if (score.length === 0) {
    throw new Fault(unknown ? `No row names two fragments of this data set: see ${example}.` : 'It has no rows.', FORM);
  }
  const skipped = `${counted(unknown, 'row')} with an unknown fragment, such as ${example}, had to be left out.`;
  return {
    name: stemOf(input.path),
    ids: dataset.fragments.map(({ id }) => id),
    a: new Uint32Array(a),
    b: new Uint32Array(b),
    score: new Float32Array(score),
    notes: [...reading.ledger.notes, ...(unknown > 0 ? [skipped] : [])],
  };
}

export async function readOutsideScores(input: InputFile, dataset: Dataset, job: Job): Promise<OutsideScores> {
  try {
    return await read(input, dataset, job);
  } catch (cause) {
    job.signal.throwIfAborted();
    throw new Fault(`The scores in "${input.path}" could not be read.`, messageOf(cause), { cause });
  }
}

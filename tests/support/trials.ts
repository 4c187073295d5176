import { Split } from '../../src/core/datasets/dataset.ts';
import { splitPairs } from '../../src/core/evaluation/splits.ts';
import { Trial } from '../../src/core/evaluation/trial.ts';

const TYPES = ['', 'equivalent', 'similar', 'unrelated', 'T1'];

/** Rows are [type, split]. Pair n is of the fragments na and nb, and nb has n % 5 statements and branches more. */
export function listedSet(rows) {
  const fragments = rows.flatMap((_, pair) => [
    { id: `${pair}a`, language: 'java', code: `int f(int x) {\n  return x + ${pair};\n}` },
    {
      id: `${pair}b`,
      language: 'java',
      code: `int g(int x) {\n${'  while (x-- > 9);\n'.repeat(pair % 5)}  return ${pair};\n}`,
    },
  ]);
  const pairs = {
    a: Uint32Array.from(rows, (_, pair) => 2 * pair),
    b: Uint32Array.from(rows, (_, pair) => 2 * pair + 1),
    label: Int8Array.from(rows, ([type]) => Number(type === 'equivalent' || type === 'T1')),
    type: Uint16Array.from(rows, ([type]) => TYPES.indexOf(type)),
    split: Uint8Array.from(rows, ([, split]) => Split[split]),
    typeNames: TYPES,
  };
  return { unit: 'function', files: [], fragments, pairs };
}

/** Rows are [type, split, a score for each of `ids`]. */
export function trialOf(rows, ids = ['syntax']) {
  const dataset = listedSet(rows);
  const choices = { split: 'auto', seed: 1 };
  const entrants = ids.map((id, at) => {
    return {
      id,
      name: id,
      scores: Float32Array.from(rows, (row) => row[2 + at]),
      ownThreshold: 0.5,
      made: '',
      notes: [],
    };
  });
  return new Trial('made up', dataset, splitPairs(dataset, [], choices), choices, entrants);
}

/** A report's table as one object a row, of values where cells have them and else of texts. */
export function rowsOf({ figures }, id) {
  const { columns, rows } = figures.find((figure) => figure.id === id);
  return rows.map((row) => Object.fromEntries(row.map(({ value, text }, at) => [columns[at], value ?? text])));
}

/** The data set in the native form, by file name. */
export function filesOf({ fragments, pairs: { a, b, label, type, split } }) {
  const row = (_, at) =>
    `${fragments[a[at]].id},${fragments[b[at]].id},${label[at]},${TYPES[type[at]]},${['', 'train', 'test'][split[at]]}\n`;
  return {
    'fragments.jsonl': fragments.map((fragment) => `${JSON.stringify(fragment)}\n`).join(''),
    'pairs.csv': `a,b,label,type,split\n${Array.from(a, row).join('')}`,
  };
}

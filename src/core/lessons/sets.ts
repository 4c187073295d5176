import { Label, type ListedPairs, Split } from '../datasets/dataset.ts';
import type { Subject } from '../detectors/detector.ts';
import { Fault } from '../fault.ts';
import type { TransformationId } from '../transform/catalogue.ts';
import { transform } from '../transform/transform.ts';
import { ORIGINALS, SOLUTIONS } from './set-methods.ts';
import type { SetId } from './set-names.ts';

/** A benchmark small enough to train on in front of a class. */
export interface PairSet {
  readonly subjects: readonly Subject[];
  readonly pairs: ListedPairs;
}

/** What is done to each copy of an original. */
const RECIPES: readonly (readonly TransformationId[])[] = [
  ['insert', 'literal'],
  ['rename', 'while', 'insert', 'delete', 'insert'],
];

async function withCopies(original: string): Promise<string[]> {
  const copies = [];
  for (const recipe of RECIPES) {
    let code = original;
    for (const id of recipe) {
      // Not every method has a loop or a literal.
      const changed = await transform(id, code, 'java', 0).catch((error) => {
        if (!(error instanceof Fault) || error.cause) throw error;
      });
      code = changed?.code ?? code;
    }
    copies.push(code);
  }
  return [original, ...copies];
}

/**
 * The three methods of a family are clones. Each is also paired with a method of the next family: the one in the same
 * place, so by the same author. A third of the families are held out, and no pair crosses that line.
 */
function setOf(families: readonly (readonly string[])[]): PairSet {
  const trained = (2 * families.length) / 3;
  const rows = families.flatMap((members, family) => {
    const [first, end, split] = family < trained ? [0, trained, Split.train] : [trained, families.length, Split.test];
    const next = family + 1 < end ? family + 1 : first;
    return members.flatMap((_, place) => [
      { a: 3 * family + place, b: 3 * family + ((place + 1) % 3), label: Label.clone, split },
      { a: 3 * family + place, b: 3 * next + place, label: Label.nonClone, split },
    ]);
  });
  return {
    subjects: families.flat().map((code) => ({ code, language: 'java' })),
    pairs: {
      a: Uint32Array.from(rows, ({ a }) => a),
      b: Uint32Array.from(rows, ({ b }) => b),
      label: Int8Array.from(rows, ({ label }) => label),
      split: Uint8Array.from(rows, ({ split }) => split),
      type: new Uint16Array(rows.length),
      typeNames: [''],
    },
  };
}

export async function pairSet(id: SetId | 'both'): Promise<PairSet> {
  const copies = id === 'contest' ? [] : await Promise.all(ORIGINALS.map(withCopies));
  return setOf([...copies, ...(id === 'copies' ? [] : SOLUTIONS)]);
}

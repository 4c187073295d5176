import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashValue } from '../../../src/core/behaviour/hash.ts';
import { times } from '../../../src/core/behaviour/inputs/dice.ts';
import { sizeOf, smallerInputs } from '../../../src/core/behaviour/inputs/shrink.ts';
import { inputSource } from '../../../src/core/behaviour/inputs/source.ts';
import { Likeness, likeness } from '../../../src/core/behaviour/likeness.ts';
import { showInput } from '../../../src/core/behaviour/notation.ts';
import { readInput } from '../../../src/core/behaviour/read-input.ts';
import {
  BOOLEAN,
  entryType,
  FLOAT,
  INTEGER,
  itemType,
  listOf,
  mapOf,
  recordOf,
  STRING,
  setOf,
  tupleOf,
} from '../../../src/core/behaviour/types.ts';

const kind = (name, bits = undefined) => ({ kind: name, bits, nullable: false, spelling: `${name}${bits ?? ''}` });
const SCALARS = [
  BOOLEAN,
  INTEGER,
  FLOAT,
  STRING,
  kind('char'),
  kind('date'),
  kind('integer', 8),
  kind('integer', 64),
  kind('float', 32),
];
const scalar = fc.constantFrom(...SCALARS, { ...STRING, nullable: true, spelling: 'String' });
const type = fc.oneof(
  scalar,
  scalar.map(listOf),
  scalar.map(setOf),
  scalar.map((item) => listOf(listOf(item))),
  scalar.map((value) => mapOf(STRING, value)),
  fc.tuple(scalar, scalar).map(tupleOf),
  scalar.map((value) => recordOf([['x', value]])),
);
const signature = fc.array(type, { minLength: 1, maxLength: 3 });
const CONSTANTS = [300n, -(2n ** 63n), 0.1, 'a "word"', { kind: 'char', code: 39 }];
const OPTIONS = { seed: 1, numRuns: 150 };

function fits(value, of) {
  if (value === null) return of.nullable;
  if (of.kind === 'integer') return typeof value === 'bigint' && BigInt.asIntN(of.bits ?? 64, value) === value;
  if (of.kind === 'float') return typeof value === 'number' && (of.bits === 64 || Object.is(Math.fround(value), value));
  if (typeof value !== 'object') return typeof value === of.kind;
  if (value.kind !== of.kind) return false;
  if (value.kind === 'char') return value.code >= 0 && value.code <= 0xffff;
  const parts = value.items ?? value.entries ?? [];
  if (parts.length !== ((of.places ?? of.properties)?.length ?? parts.length)) return false;
  return parts.every((part, at) => (value.items ? fits(part, itemType(of, at)) : fits(part[1], entryType(of, at))));
}

test('fresh, varied and shrunk inputs all fit their types, and shrunk ones are no larger', () => {
  fc.assert(
    fc.property(signature, fc.nat(), (types, seed) => {
      const source = inputSource(types, CONSTANTS, seed);
      const fresh = times(10, () => source.fresh());
      const smaller = [];
      for (const input of smallerInputs(fresh[0], types)) if (smaller.push(input) === 200) break;
      const all = [...fresh, ...times(10, () => source.near(fresh)), ...smaller];
      return (
        all.every((input) => input.every((value, at) => fits(value, types[at]))) &&
        smaller.every((input) => sizeOf(input) <= sizeOf(fresh[0]))
      );
    }),
    OPTIONS,
  );
});

test('a seed repeats its inputs, and another gives others', () => {
  const inputsOf = (seed) => {
    const source = inputSource([STRING, listOf(INTEGER)], CONSTANTS, seed);
    return times(20, () => source.fresh());
  };
  expect(inputsOf(3)).toEqual(inputsOf(3));
  expect(inputsOf(3)).not.toEqual(inputsOf(4));
});

test('inputs hold boundaries, constants and related arguments', () => {
  const list = { ...listOf(kind('integer', 32)), nullable: true };
  const source = inputSource([list, list, kind('integer', 32)], [4711n], 1);
  const inputs = times(1000, () => source.fresh());
  const holds = {
    null: ([a]) => a === null,
    empty: ([a]) => a?.items.length === 0,
    aliased: ([a, b]) => a && a === b,
    equal: ([a, b]) => a?.items.length > 3 && a !== b && likeness(a, b, false) === Likeness.same,
    prefix: ([a, b]) =>
      b?.items.length > 2 && a?.items.length > b.items.length && b.items.every((item, at) => item === a.items[at]),
    'last index': ([, b, index]) => b?.items.length > 9 && index === BigInt(b.items.length - 1),
    'above a constant': ([, , number]) => number === 4712n,
    'least int': ([, , number]) => number === -(2n ** 31n),
  };
  expect(Object.keys(holds).filter((name) => !inputs.some(holds[name]))).toEqual([]);
});

test('what is shown of an input reads back as that input', async () => {
  await fc.assert(
    fc.asyncProperty(signature, fc.nat(), async (types, seed) => {
      const names = types.map((_, at) => `p${at}`);
      const input = inputSource(types, CONSTANTS, seed).fresh(true);
      expect(await readInput(showInput(input, names), names, types)).toEqual(input);
    }),
    OPTIONS,
  );
});

test.each([
  ['128', kind('integer', 8)],
  ['1.5', INTEGER],
  ['abc', STRING],
  ['null', STRING],
  ['[1, 2', listOf(INTEGER)],
  ['[1, "2"]', listOf(INTEGER)],
  ['', INTEGER],
])('the typed value %j is refused, with an example', async (text, of) => {
  await expect(readInput([text], ['x'], [of])).rejects.toThrow(/^The value for x does not fit its type, .+\. Write /);
});

test.each([
  [1n, 1, Likeness.same],
  [Number.NaN, Number.NaN, Likeness.same],
  [0, -0, Likeness.close],
  [0.1 + 0.2, 0.3, Likeness.close],
  [0.5, 0.5001, Likeness.different],
  [2n ** 62n, 2n ** 62n + 1n, Likeness.different],
  [Number.POSITIVE_INFINITY, 1e308, Likeness.different],
  [true, 1n, Likeness.different],
  [{ kind: 'set', items: [1n, 'a'] }, { kind: 'set', items: ['a', 1n] }, Likeness.same],
  [{ kind: 'list', items: [1n, 'a'] }, { kind: 'list', items: ['a', 1n] }, Likeness.different],
])('likeness of %o and %o', (a, b, expected) => {
  expect([likeness(a, b, false), likeness(b, a, false)]).toEqual([expected, expected]);
  if (expected === Likeness.same) expect(hashValue(a)).toBe(hashValue(b));
});

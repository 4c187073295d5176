import { raise } from '../runtime/objects.ts';
import type { Code, Type } from '../types/classes.ts';
import { BOOLEAN, DOUBLE, FLOAT, INT, LONG } from '../types/primitives.ts';

// Each operator has a closure of its own for each type, so that the engine compiles it for that type alone.

type Operators<Left, Right = Left> = Readonly<Record<string, (a: Code<Left>, b: Code<Right>) => Code>>;

const divisor = <T>(value: T) => value || raise('ArithmeticException', '/ by zero');
const { fround, imul } = Math;

const INT_OPERATORS: Operators<number> = {
  '+': (a, b) => (f) => (a(f) + b(f)) | 0,
  '-': (a, b) => (f) => (a(f) - b(f)) | 0,
  '*': (a, b) => (f) => imul(a(f), b(f)),
  '/': (a, b) => (f) => (a(f) / divisor(b(f))) | 0,
  '%': (a, b) => (f) => (a(f) % divisor(b(f))) | 0,
  '&': (a, b) => (f) => a(f) & b(f),
  '|': (a, b) => (f) => a(f) | b(f),
  '^': (a, b) => (f) => a(f) ^ b(f),
  '<<': (a, b) => (f) => a(f) << b(f),
  '>>': (a, b) => (f) => a(f) >> b(f),
  '>>>': (a, b) => (f) => (a(f) >>> b(f)) | 0,
};

const LONG_OPERATORS: Operators<bigint> = {
  '+': (a, b) => (f) => BigInt.asIntN(64, a(f) + b(f)),
  '-': (a, b) => (f) => BigInt.asIntN(64, a(f) - b(f)),
  '*': (a, b) => (f) => BigInt.asIntN(64, a(f) * b(f)),
  '/': (a, b) => (f) => BigInt.asIntN(64, a(f) / divisor(b(f))),
  '%': (a, b) => (f) => a(f) % divisor(b(f)),
  '&': (a, b) => (f) => a(f) & b(f),
  '|': (a, b) => (f) => a(f) | b(f),
  '^': (a, b) => (f) => a(f) ^ b(f),
  '<<': (a, b) => (f) => BigInt.asIntN(64, a(f) << (b(f) & 63n)),
  '>>': (a, b) => (f) => a(f) >> (b(f) & 63n),
  '>>>': (a, b) => (f) => BigInt.asIntN(64, BigInt.asUintN(64, a(f)) >> (b(f) & 63n)),
};

const FLOAT_OPERATORS: Operators<number> = {
  '+': (a, b) => (f) => fround(a(f) + b(f)),
  '-': (a, b) => (f) => fround(a(f) - b(f)),
  '*': (a, b) => (f) => fround(a(f) * b(f)),
  '/': (a, b) => (f) => fround(a(f) / b(f)),
  '%': (a, b) => (f) => fround(a(f) % b(f)),
};

const DOUBLE_OPERATORS: Operators<number> = {
  '+': (a, b) => (f) => a(f) + b(f),
  '-': (a, b) => (f) => a(f) - b(f),
  '*': (a, b) => (f) => a(f) * b(f),
  '/': (a, b) => (f) => a(f) / b(f),
  '%': (a, b) => (f) => a(f) % b(f),
};

const BOOLEAN_OPERATORS: Operators<boolean> = {
  '&': (a, b) => (f) => Number(a(f)) + Number(b(f)) === 2,
  '|': (a, b) => (f) => Number(a(f)) + Number(b(f)) > 0,
  '^': (a, b) => (f) => a(f) !== b(f),
};

export const COMPARISONS: Operators<number> = {
  '<': (a, b) => (f) => a(f) < b(f),
  '<=': (a, b) => (f) => a(f) <= b(f),
  '>': (a, b) => (f) => a(f) > b(f),
  '>=': (a, b) => (f) => a(f) >= b(f),
  '==': (a, b) => (f) => a(f) === b(f),
  '!=': (a, b) => (f) => a(f) !== b(f),
};

export const ARITHMETIC = new Map<Type, Operators<never>>([
  [INT, INT_OPERATORS],
  [LONG, LONG_OPERATORS],
  [FLOAT, FLOAT_OPERATORS],
  [DOUBLE, DOUBLE_OPERATORS],
  [BOOLEAN, BOOLEAN_OPERATORS],
]);

// Runs inside QuickJS: values to and from the JSON form that sandbox/protocol.ts describes.
import type { Wire, WireEnding } from '../sandbox/protocol.ts';

const DEEPEST = 40;

/** Ends a call, with an ending that is no fault of the function's. */
export class Stop {
  constructor(readonly ending: WireEnding) {}
}

function decode(wire: Wire): unknown {
  if (wire === null || typeof wire !== 'object') return wire;
  switch (wire[0]) {
    case 'integer':
    case 'float':
      return Number(wire[1]);
    case 'bigint':
      return BigInt(wire[1]);
    case 'date':
      return new Date(wire[1]);
    case 'list':
    case 'tuple':
      return wire[1].map(decode);
    case 'set':
      return new Set(wire[1].map(decode));
    case 'map':
      return new Map(wire[1].map(([key, value]) => [decode(key), decode(value)]));
    case 'record':
      return Object.fromEntries(wire[1].map((entry) => entry.map(decode)));
    default:
      if (wire[1] === 'undefined') return undefined;
      throw new Stop(['unsupported', `an argument of the class ${wire[1]}`]);
  }
}

export function decodeArguments(wires: readonly Wire[]): unknown[] {
  const values: unknown[] = [];
  for (const wire of wires)
    values.push(typeof wire === 'object' && wire?.[0] === 'alias' ? values[wire[1]] : decode(wire));
  return values;
}

export class Encoder {
  constructor(public cells: number) {}

  all(values: Iterable<unknown>, depth = 0): Wire[] {
    if (depth > DEEPEST) throw new Stop(['unsupported', 'a value that is nested too deeply, or holds itself']);
    const wires: Wire[] = [];
    for (const value of values) wires.push(this.one(value, depth + 1));
    return wires;
  }

  one(value: unknown, depth = 0): Wire {
    this.cells -= typeof value === 'string' ? value.length + 1 : 1;
    if (this.cells < 0) throw new Stop(['exhausted', 'cells']);
    if (value === null || typeof value === 'boolean' || typeof value === 'string') return value;
    if (value === undefined) return ['object', 'undefined', []];
    // Whole numbers stand for integers, where the sign of a zero means nothing.
    if (typeof value === 'bigint' || Number.isSafeInteger(value)) return ['integer', String(value)];
    if (typeof value === 'number') return ['float', String(value)];
    if (typeof value !== 'object') throw new Stop(['unsupported', `a ${typeof value} as a result`]);
    if (value instanceof Promise) throw new Stop(['unsupported', 'a promise']);
    if (value instanceof Date) return ['date', value.getTime()];
    if (value instanceof Set) return ['set', this.all(value, depth)];
    if (value instanceof RegExp || value instanceof Error) return ['object', 'object', [String(value)]];
    if (Symbol.iterator in value && !(value instanceof Map))
      return ['list', this.all(value as Iterable<unknown>, depth)];
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    return ['map', entries.map((entry) => this.all(entry, depth) as [Wire, Wire])];
  }
}

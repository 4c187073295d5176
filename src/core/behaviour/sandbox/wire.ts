import { z } from 'zod';
import { aliasesOf } from '../notation.ts';
import type { Ending, Outcome } from '../program.ts';
import { ANY, BIGINT, DAY, entryType, itemType } from '../types.ts';
import type { Input, Value, ValueType } from '../values.ts';
import type { Opening, Wire, WireEnding, WireOutcome } from './protocol.ts';

/** How a type that stands for JavaScript's `Map`, and not for a plain object, is spelled. */
export const MAP_SPELLING = 'Map<';

export function toWire(value: Value, type: ValueType = ANY): Wire {
  if (typeof value === 'bigint') return [type.spelling === BIGINT.spelling ? 'bigint' : 'integer', String(value)];
  if (typeof value === 'number') return ['float', Object.is(value, -0) ? '-0' : String(value)];
  if (typeof value !== 'object' || value === null) return value;
  switch (value.kind) {
    case 'char':
      return String.fromCharCode(value.code);
    case 'date':
      return [type.spelling === DAY.spelling ? 'day' : 'date', value.time];
    case 'object':
      return ['object', value.type, value.fields.map((field) => toWire(field, itemType(type, 0)))];
    case 'map': {
      const entries = value.entries.map(
        ([key, of], at) => [toWire(key, type), toWire(of, entryType(type, at))] as const,
      );
      return [type.spelling.startsWith(MAP_SPELLING) ? 'map' : 'record', entries];
    }
    default: {
      const kind = value.kind === 'list' && type.kind === 'list' && type.places ? 'tuple' : value.kind;
      return [kind, value.items.map((item, at) => toWire(item, itemType(type, at)))];
    }
  }
}

export function inputToWire(input: Input, types: readonly ValueType[]): Wire[] {
  return aliasesOf(input).map((first, at) => (first < at ? ['alias', first] : toWire(input[at], types[at])));
}

/** Throws on anything malformed: the code under test shares a runtime with what wrote this. */
function fromWire(wire: Wire): Value {
  if (wire === null || typeof wire === 'boolean' || typeof wire === 'string') return wire;
  switch (wire[0]) {
    case 'integer':
      return wire[1].startsWith('-') ? -BigInt(wire[1].slice(1)) : BigInt(wire[1]);
    case 'float':
      return Number(wire[1]);
    case 'date':
      return { kind: 'date', time: Number(wire[1]) };
    case 'list':
    case 'set':
      return { kind: wire[0], items: wire[1].map(fromWire) };
    case 'map':
      return { kind: 'map', entries: wire[1].map(([key, of]) => [fromWire(key), fromWire(of)]) };
    case 'object':
      return { kind: 'object', type: String(wire[1]), fields: wire[2].map(fromWire) };
    default:
      throw new TypeError('Not a value.');
  }
}

const budgetName = z.enum(['steps', 'cells', 'depth']);

function endingFrom(ending: WireEnding): Ending {
  switch (ending[0]) {
    case 'returned':
      return { kind: 'returned', value: fromWire(ending[1]) };
    case 'threw':
      return { kind: 'threw', error: String(ending[1]), message: String(ending[2]) || undefined };
    case 'exhausted':
      return { kind: 'exhausted', budget: budgetName.parse(ending[1]) };
    default:
      return { kind: 'unsupported', construct: String(ending[1]) };
  }
}

/** A guest's answer to `count` inputs: its branch count and the outcomes, or the reason that it has none. */
export function readAnswer(
  answer: string | undefined,
  count: number,
): { branchCount: number; outcomes: Outcome[] } | string {
  if (answer === undefined) return 'a library call that takes too much time or memory';
  try {
    const [opening, lines] = JSON.parse(answer) as [Opening, WireOutcome[]];
    if (typeof opening === 'string') return opening;
    const outcomes = z
      .array(z.custom<WireOutcome>())
      .length(count)
      .parse(lines)
      .map(([ending, printed, changed, steps, branches]) => ({
        ending: endingFrom(ending),
        printed: String(printed),
        changedArguments: changed?.map(fromWire),
        steps: Math.max(1, Number(steps) || 0),
        branches: branches.map(Number),
      }));
    return { branchCount: z.int().min(0).max(1e6).parse(opening), outcomes };
  } catch {
    return 'code that interferes with the runner';
  }
}

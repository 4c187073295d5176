import { aliasesOf, floatText, quoted } from '../notation.ts';
import type { Wire } from '../sandbox/protocol.ts';
import { inputToWire } from '../sandbox/wire.ts';
import type { Side } from './framework.ts';

// These spell the wire form, so that a test passes just what the sandbox was given.

export function pythonLiteral(wire: Wire): string {
  if (wire === null || typeof wire === 'boolean') return wire === null ? 'None' : wire ? 'True' : 'False';
  if (typeof wire === 'string') {
    const astral = (letter: string) => `\\U${(letter.codePointAt(0) as number).toString(16).padStart(8, '0')}`;
    return `"${Array.from(wire, (letter) => (letter.length > 1 ? astral(letter) : quoted(letter).slice(1, -1))).join('')}"`;
  }
  switch (wire[0]) {
    case 'integer':
      return wire[1];
    case 'float':
      return Number.isFinite(Number(wire[1])) ? floatText(Number(wire[1])) : `float("${wire[1]}")`;
    case 'date':
      return `__import__("datetime").datetime.fromisoformat("${new Date(wire[1]).toJSON().slice(0, -1)}")`;
    case 'day':
      return `__import__("datetime").date.fromisoformat("${new Date(wire[1]).toJSON().slice(0, 10)}")`;
    case 'list':
      return `[${wire[1].map(pythonLiteral).join(', ')}]`;
    case 'tuple':
      return `(${wire[1].map(pythonLiteral).join(', ')},)`;
    case 'set':
      return `set([${wire[1].map(pythonLiteral).join(', ')}])`;
    case 'map':
    case 'record':
      return `{${wire[1].map((entry) => entry.map(pythonLiteral).join(': ')).join(', ')}}`;
    default:
      return '...';
  }
}

export function javascriptLiteral(wire: Wire): string {
  if (typeof wire !== 'object' || wire === null) return typeof wire === 'string' ? quoted(wire) : String(wire);
  const list = (items: readonly Wire[]) => `[${items.map(javascriptLiteral).join(', ')}]`;
  switch (wire[0]) {
    case 'integer':
    case 'float':
      return wire[1];
    case 'bigint':
      return `${wire[1]}n`;
    case 'date':
      return `new Date("${new Date(wire[1]).toJSON()}")`;
    case 'list':
    case 'tuple':
      return list(wire[1]);
    case 'set':
      return `new Set(${list(wire[1])})`;
    case 'map':
      return `new Map([${wire[1].map(list).join(', ')}])`;
    case 'record':
      return `{ ${wire[1].map(([key, value]) => `[${javascriptLiteral(key)}]: ${javascriptLiteral(value)}`).join(', ')} }`;
    default:
      return 'undefined';
  }
}

/** `name = value` for each argument. A parameter that is a pattern is given a name. */
export function assignments({ program: { parameters }, input }: Side, literal: (wire: Wire) => string) {
  const names = parameters
    .slice(0, input.length)
    .map(({ name }, at) => (/^[\w$]+$/.test(name) ? name : `argument${at + 1}`));
  const wires = inputToWire(
    input,
    parameters.map(({ type }) => type),
  );
  const lines = aliasesOf(input).map((first, at) => `${names[at]} = ${first < at ? names[first] : literal(wires[at])}`);
  return { names: names.join(', '), lines };
}

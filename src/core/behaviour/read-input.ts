import type { Node } from 'web-tree-sitter';
import { withTree } from '../code/parse.ts';
import { Fault } from '../fault.ts';
import { distinct } from './hash.ts';
import { wrapInteger } from './inputs/numbers.ts';
import { childrenOf } from './scripts/dialect.ts';
import { numberOf, textOf } from './scripts/literals.ts';
import { entryType, itemType, typeOfObject } from './types.ts';
import { type Input, omitted, type Value, type ValueType } from './values.ts';

const WORDS = new Map<string, Value>([
  ['null', null],
  ['none', null],
  ['true', true],
  ['false', false],
  ['nan', Number.NaN],
  ['infinity', Number.POSITIVE_INFINITY],
]);

const EXAMPLES: Record<ValueType['kind'], string> = {
  void: 'null',
  any: '1, "text" or [1, 2]',
  boolean: 'true or false',
  integer: 'a whole number in its range, such as 42',
  float: 'a number, such as 1.5 or NaN',
  char: "one character in quotes, such as 'a'",
  string: 'text in quotes, such as "abc"',
  date: 'Date("2024-02-29T12:00Z")',
  list: 'its items in brackets, such as [1, 2]',
  set: 'its items in braces, such as {1, 2}',
  map: 'its entries in braces, such as {"a": 1}',
  object: 'it as the table of inputs does',
};

class Misfit extends Error {}

function scalarOf(node: Node): Value | undefined {
  if (node.type === 'string') return textOf(node.text);
  if (node.type === 'integer' || node.type === 'float') return numberOf(node.text);
  if (node.type !== 'unary_operator' || !node.text.startsWith('-')) return WORDS.get(node.text.toLowerCase());
  const magnitude = scalarOf(childrenOf(node)[0]);
  return typeof magnitude === 'bigint' || typeof magnitude === 'number' ? -magnitude : undefined;
}

function fitScalar(value: Value, type: ValueType): Value | undefined {
  if (type.kind === 'any' || (value === null && type.nullable)) return value;
  if (typeof value === 'bigint' && type.kind === 'integer')
    return type.bits === null || wrapInteger(value, type.bits) === value ? value : undefined;
  if ((typeof value === 'bigint' || typeof value === 'number') && type.kind === 'float')
    return type.bits === 32 ? Math.fround(Number(value)) : Number(value);
  if (typeof value === 'string' && type.kind === 'char' && value.length === 1)
    return { kind: 'char', code: value.charCodeAt(0) };
  return typeof value === type.kind ? value : undefined;
}

function compoundOf(node: Node, type: ValueType): Value | undefined {
  const parts = childrenOf(node);
  const isAny = type.kind === 'any';
  if (node.type === 'dictionary' && (isAny || type.kind === 'map') && parts.every((part) => part.type === 'pair')) {
    const entries = parts.map((pair, at) => {
      const [key, of] = childrenOf(pair);
      return [read(key, type.kind === 'map' ? type.key : type), read(of, isAny ? type : entryType(type, at))] as const;
    });
    return { kind: 'map', entries: distinct(entries, ([key]) => key) };
  }
  if (/^(list|tuple|set|dictionary)$/.test(node.type) && (isAny || type.kind === 'list' || type.kind === 'set')) {
    const items = parts.map((part, at) => read(part, isAny ? type : itemType(type, at)));
    const isSet = type.kind === 'set' || (isAny && node.type === 'set');
    return isSet ? { kind: 'set', items: distinct(items, (item) => item) } : { kind: 'list', items };
  }
  if (type.kind === 'object' && type.classes.includes(node.text) && type.fields().length === 0)
    return { kind: 'object', type: node.text, fields: [] };
  if (node.type !== 'call') return undefined;
  const [name, given] = [parts[0].text, childrenOf(parts[1])];
  const time = Date.parse(textOf(given[0]?.text ?? ''));
  if (name === 'Date' && (isAny || type.kind === 'date') && !Number.isNaN(time)) return { kind: 'date', time };
  const own = typeOfObject(type, name);
  if (own.kind !== 'object' || !own.classes.includes(name) || given.length !== own.fields().length) return undefined;
  return { kind: 'object', type: name, fields: own.fields().map((of, at) => read(given[at], of)) };
}

function read(node: Node, type: ValueType): Value {
  if (type.optional && node.text === 'undefined') return omitted();
  const scalar = scalarOf(node);
  const isJavaChar = type.kind === 'any' && type.bound && node.text.startsWith("'");
  if (isJavaChar && typeof scalar === 'string' && scalar.length === 1)
    return { kind: 'char', code: scalar.charCodeAt(0) };
  const value = scalar === undefined ? compoundOf(node, type) : fitScalar(scalar, type);
  if (value === undefined) throw new Misfit(EXAMPLES[type.kind]);
  return value;
}

/** Reads arguments as notation.ts shows them. That is Python's syntax, near enough for its grammar to do the parsing. */
export async function readInput(
  texts: readonly string[],
  names: readonly string[],
  types: readonly ValueType[],
): Promise<Input> {
  const input: Value[] = [];
  for (const [at, type] of types.entries()) {
    const text = texts[at].trim();
    const twin = names.slice(0, at).indexOf(text);
    const value = await withTree(text, 'python', ({ rootNode }) => {
      if (twin >= 0 && types[twin].spelling === type.spelling) return input[twin];
      // Python's grammar has no `int[].class`.
      if (text.endsWith('.class') && type.kind === 'object' && type.classes.includes(text))
        return { kind: 'object', type: text, fields: [] } as const;
      const nodes = childrenOf(rootNode).flatMap(childrenOf);
      try {
        if (rootNode.hasError || nodes.length !== 1) throw new Misfit(EXAMPLES[type.kind]);
        return read(nodes[0], type);
      } catch (error) {
        if (!(error instanceof Misfit)) throw error;
        throw new Fault(
          `The value for ${names[at]} does not fit its type, ${type.spelling}.`,
          `Write ${error.message}.`,
        );
      }
    });
    input.push(value);
  }
  return input;
}

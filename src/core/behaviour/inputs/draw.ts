import { distinct } from '../hash.ts';
import { DAY, isLink, NESTED, STAND_INS } from '../types.ts';
import { omitted, type Value, type ValueType } from '../values.ts';
import { times } from './dice.ts';
import { type Draft, drawLength } from './draft.ts';
import { drawFloat, drawInteger, drawTime, wrapInteger } from './numbers.ts';
import { drawLetter, drawString } from './strings.ts';

const DEEPEST = 4;

/** What a value of any type is this time. Most of an input's values agree, or few calls would get past a cast. */
function standIn({ dice, theme, wild }: Draft, type: ValueType & { kind: 'any' }): ValueType {
  const { standIns = STAND_INS, rarities } = type;
  const choices = wild && rarities && (theme * 100) % 1 < 0.4 ? rarities : standIns;
  return dice.chance(wild ? 0.5 : 0.1) ? dice.pick(choices) : choices[Math.floor(theme * choices.length)];
}

function ascending(a: Value, b: Value): number {
  return typeof a === 'object' || typeof b === 'object' ? 0 : a < b ? -1 : a > b ? 1 : 0;
}

/** Items that spell something the code or the alphabet suggests. */
function spelledItems(element: ValueType, draft: Draft): Value[] | undefined {
  const { dice, dictionary } = draft;
  const isText = element.kind === 'char' ? 0.6 : element.kind === 'integer' && element.bits === 8 ? 0.2 : 0;
  const item = (code: bigint): Value =>
    element.kind === 'integer' ? wrapInteger(code, element.bits) : { kind: 'char', code: Number(code & 0xffffn) };
  if (dice.chance(isText)) return [...drawString(draft)].map((letter) => item(BigInt(letter.charCodeAt(0))));
  if ((element.kind !== 'integer' && element.kind !== 'char') || !dice.chance(0.06)) return undefined;
  // Indices and masks stand between the values that code compares items with, so leave those out.
  const marked = dictionary.sequence.filter((constant) => constant < 0n || (constant > 8n && constant !== 0xffn));
  const start = dice.pick([0, dice.between(0, marked.length)]);
  return marked.length > 1 ? marked.slice(start, start + draft.length).map(item) : undefined;
}

function drawItems(element: ValueType, draft: Draft, depth: number): Value[] {
  const { dice } = draft;
  const spelled = spelledItems(element, draft);
  if (spelled) return spelled;
  const isNested = ['list', 'map', 'set'].includes(element.kind) || element.spelling === NESTED.spelling;
  const length = isNested ? Math.min(draft.length, 4) : draft.length;
  const inner = { ...draft, length, echoing: draft.echoing / 3, wild: draft.wild && dice.chance(0.6) };
  if (element.kind === 'list' && !element.places && dice.chance(0.7)) {
    // Rows of one length: a matrix, most often square.
    const columns = dice.chance(0.6) ? length : dice.between(1, 4);
    const row = (): Value => ({ kind: 'list', items: times(columns, () => draw(element.element, inner, depth + 2)) });
    return times(length, row);
  }
  const items = times(depth < DEEPEST ? drawLength(inner) : 0, () => draw(element, inner, depth + 1));
  const roll = dice.fraction();
  if (roll < 0.12) return items.sort(ascending);
  if (roll < 0.15) return items.sort(ascending).reverse();
  return roll < 0.18 ? [...items, ...items.toReversed().slice(dice.between(0, 1))] : items;
}

function drawPresent(type: ValueType, draft: Draft, depth: number): Value {
  const { dice } = draft;
  const child = (childType: ValueType) => draw(childType, draft, depth + 1);
  switch (type.kind) {
    case 'void':
      return null;
    case 'boolean':
      return dice.chance(0.5);
    case 'integer':
      return drawInteger(draft, type.bits);
    case 'float':
      return drawFloat(draft, type.bits);
    case 'char':
      return { kind: 'char', code: drawLetter(draft).charCodeAt(0) };
    case 'string':
      return drawString(draft);
    case 'date': {
      const time = drawTime(draft);
      return { kind: 'date', time: type.spelling === DAY.spelling ? new Date(time).setUTCHours(0, 0, 0, 0) : time };
    }
    case 'any':
      return drawPresent(standIn(draft, type), draft, depth);
    case 'list':
      return { kind: 'list', items: type.places?.map(child) ?? drawItems(type.element, draft, depth) };
    case 'set':
      return { kind: 'set', items: distinct(drawItems(type.element, draft, depth), (item) => item) };
    case 'map': {
      const property = (of: ValueType) =>
        isLink(of, type) && (depth >= DEEPEST || dice.chance(0.3)) ? null : child(of);
      if (type.properties) return { kind: 'map', entries: type.properties.map(([name, of]) => [name, property(of)]) };
      const entries = times(Math.min(drawLength(draft), 6), () => [child(type.key), child(type.value)] as const);
      return { kind: 'map', entries: distinct(entries, ([key]) => key) };
    }
    case 'object':
      // The end of a linked list, a tree or a chain of causes.
      if (type.nullable && (depth >= DEEPEST || (draft.isInObject && dice.chance(0.3)))) return null;
      return {
        kind: 'object',
        type: dice.pick(type.classes),
        fields: type.fields().map((field) => draw(field, { ...draft, isInObject: true }, depth + 1)),
      };
  }
}

export function draw(type: ValueType, draft: Draft, depth = 0): Value {
  if (type.nullable && draft.wild && draft.dice.chance(depth === 0 ? 0.1 : 0.12)) return null;
  if (type.optional && draft.dice.chance(0.3)) return omitted();
  const value = type.choices ? draft.dice.pick(type.choices) : drawPresent(type, draft, depth);
  draft.made.push(value);
  return value;
}

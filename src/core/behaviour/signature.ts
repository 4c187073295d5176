import { CannotRun, type Parameter, type Program } from './program.ts';
import { DAY, entryType, isLink, itemType, recordOf, STAND_INS } from './types.ts';
import type { Input, Value, ValueType } from './values.ts';

/** The widest integers that a float of these bits holds exactly. */
const EXACT_BITS = { 32: 16, 64: 32 } as const;

function narrowest(a: ValueType, b: ValueType): ValueType | undefined {
  if (a.kind === 'any' && b.kind === 'any' && a.standIns !== b.standIns) {
    const shapes = (b.standIns ?? STAND_INS).map(shapeOf);
    return {
      ...a,
      rarities: undefined,
      standIns: (a.standIns ?? STAND_INS).filter((type) => shapes.includes(shapeOf(type))),
    };
  }
  if (a.kind === 'any' || b.kind === 'any') return a.kind === 'any' ? b : a;
  if (a.kind === 'integer' && b.kind === 'integer')
    return (a.bits ?? 0) <= (b.bits ?? 0) ? withinBoth(a, b) : withinBoth(b, a);
  if (a.kind === 'float' && b.kind === 'float') return a.bits <= b.bits ? a : b;
  if (a.kind === 'integer' && b.kind === 'float') return withinBoth(a, { bits: EXACT_BITS[b.bits] });
  if (a.kind === 'char' && b.kind === 'string') return a;
  if ((a.kind === 'float' && b.kind === 'integer') || (a.kind === 'string' && b.kind === 'char'))
    return narrowest(b, a);
  if (a.kind !== b.kind) return undefined;
  if ((a.kind === 'list' || a.kind === 'set') && (b.kind === 'list' || b.kind === 'set')) {
    if (a.places && b.places && a.places.length !== b.places.length) return undefined;
    const element = commonType(a.element, b.element);
    const places = (a.places ?? b.places)?.map((_, at) => commonType(itemType(a, at), itemType(b, at)));
    if (!element || (places && !places.every((place) => place !== undefined))) return undefined;
    return { ...(a.element.kind === 'any' && !a.places ? b : a), element, places };
  }
  if (a.kind === 'map' && b.kind === 'map') {
    if (a.properties && b.properties) return commonRecord(a, b);
    if (a.properties || b.properties) return a.properties ? a : b;
    const [key, value] = [commonType(a.key, b.key), commonType(a.value, b.value)];
    return key && value && { ...a, key, value };
  }
  if (a.kind === 'object' && b.kind === 'object') {
    const classes = a.classes.filter((name) => b.classes.includes(name));
    return classes.length > 0 && a.fields().length === b.fields().length ? { ...a, classes } : undefined;
  }
  return b.spelling === DAY.spelling ? b : a;
}

/** It has the properties that either function reads. */
function commonRecord(...records: (ValueType & { kind: 'map' })[]): ValueType {
  const properties = new Map<string, ValueType | undefined>();
  for (const record of records)
    for (const [name, type] of record.properties ?? []) {
      const earlier = properties.has(name) ? properties.get(name) : type;
      properties.set(name, isLink(type, record) ? undefined : earlier && (commonType(earlier, type) ?? earlier));
    }
  return recordOf([...properties]);
}

/** Integers with no width are drawn from about 18 bits. */
function withinBoth(type: ValueType & { kind: 'integer' }, { bits }: { bits: 8 | 16 | 32 | 64 | null }): ValueType {
  return bits !== null && bits < (type.bits ?? 18) ? { ...type, bits } : type;
}

/** The type of the values that fit both, if there are any. */
function commonType(a: ValueType, b: ValueType): ValueType | undefined {
  const type = narrowest(a, b);
  const limited = a.choices ? a : b;
  const choices = limited.choices?.filter((choice) => b.choices?.includes(choice) ?? true);
  if (!type || (choices && (choices.length === 0 || type.kind !== limited.kind))) return undefined;
  return { ...type, nullable: a.nullable && b.nullable, optional: a.optional && b.optional, choices };
}

function commonParameter(a: Parameter, b: Parameter): ValueType | undefined {
  const [first, second] = [a, b].map(({ type, guesses }) => guesses ?? [{ type, cost: 0 }]);
  // A guess gives way to a declared type of the same shape, and to the other side's better guess.
  const fits = first.flatMap(({ type: x, cost }) =>
    second.map(({ type: y, cost: other }) => ({
      type: commonType(x, y),
      rank: cost + other + (x.spelling === y.spelling ? 0 : 0.1),
    })),
  );
  const [best] = fits.filter(({ type }) => type).sort((p, q) => p.rank - q.rank);
  if (!best || Boolean(a.guesses) === Boolean(b.guesses)) return best?.type;
  const [declared, guesses] = a.guesses ? [b.type, a.guesses] : [a.type, b.guesses ?? []];
  const shape = shapeOf(declared);
  const exact = guesses.find(({ type }) => shapeOf(type) === shape)?.type;
  return exact ? commonType(declared, exact) : best.type;
}

/** A type as every language knows it: without its spelling, or any width that holds all ordinary values. */
export function shapeOf(type: ValueType): string {
  switch (type.kind) {
    case 'list':
    case 'set':
      return `${type.kind}<${(type.places ?? [type.element]).map(shapeOf)}>`;
    case 'map':
      return type.properties ? type.spelling : `map<${shapeOf(type.key)},${shapeOf(type.value)}>`;
    case 'object':
      return type.classes.join('|');
    case 'integer':
    case 'float':
      return type.bits !== null && type.bits < (type.kind === 'float' ? 64 : 32) ? type.kind + type.bits : type.kind;
    default:
      return type.kind;
  }
}

/** The types of the inputs that both programs take. Optional parameters that only one has are left out. */
export function commonSignature(a: Program, b: Program): ValueType[] {
  const count = Math.min(a.parameters.length, b.parameters.length);
  const types = a.parameters.slice(0, count).map((parameter, at) => commonParameter(parameter, b.parameters[at]));
  const extras = [a, b].flatMap(({ parameters }) => parameters.slice(count));
  if (extras.every(({ type }) => type.optional) && types.every((type) => type !== undefined)) return types;
  const [first, second] = [a, b].map(({ parameters }) => `(${parameters.map(({ type }) => type.spelling).join(', ')})`);
  throw new CannotRun(`the two on one input: one takes ${first}, the other ${second}`);
}

function converted(value: Value, type: ValueType): Value {
  if (typeof value === 'bigint') return type.kind === 'float' ? Number(value) : value;
  if (typeof value !== 'object' || value === null) return value;
  if (value.kind === 'char') return type.kind === 'string' ? String.fromCharCode(value.code) : value;
  if (value.kind === 'list' || value.kind === 'set')
    return { kind: value.kind, items: value.items.map((item, at) => converted(item, itemType(type, at))) };
  if (value.kind !== 'map' || type.kind !== 'map') return value;
  const entries = value.entries.map(
    ([key, of], at) => [converted(key, type.key), converted(of, entryType(type, at))] as const,
  );
  return { kind: 'map', entries };
}

/** Turns inputs of the common types into the program's own: 1 into 1.0, a char into a string. */
export function converterFor({ parameters }: Program, types: readonly ValueType[]): (input: Input) => Input {
  const isOwn = parameters.map(
    ({ type, guesses }, at) => guesses !== undefined || shapeOf(type) === shapeOf(types[at]),
  );
  if (isOwn.every(Boolean)) return (input) => input;
  return (input) => {
    const own = input.map((value, at) => (isOwn[at] ? value : converted(value, parameters[at].type)));
    // Arguments that were one object stay one.
    return own.map((value, at) => (typeof value === 'object' ? own[input.indexOf(input[at])] : value));
  };
}

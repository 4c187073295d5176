import { floatText, quoted, show } from '../notation.ts';
import { ANY, itemType } from '../types.ts';
import type { Value, ValueType } from '../values.ts';

/** The class that the runner passes for an interface. */
const IMPLEMENTATIONS: readonly (readonly [RegExp, string])[] = [
  [/^(List|Collection|Iterable|Iterator|ListIterator|Enumeration|AbstractList)$/, 'ArrayList'],
  [/^(Queue|Deque)$/, 'LinkedList'],
  [/^(Sorted|Navigable)Set$/, 'TreeSet'],
  [/^(Sorted|Navigable)Map$/, 'TreeMap'],
  [/^Set$/, 'HashSet'],
  [/^Map$/, 'HashMap'],
  [/^Dictionary$/, 'Hashtable'],
];
const DEFAULTS = { list: 'ArrayList', set: 'HashSet', map: 'HashMap' };

const erased = (spelling: string) => spelling.replace(/<.*>|java\.\w+\./g, '').replace('...', '[]');

/** A type that can be written outside its method, where type variables mean nothing. */
export function declarable({ spelling }: ValueType): string {
  const TYPE_VARIABLE = /\b[A-Z]\d?\b/;
  return TYPE_VARIABLE.test(spelling)
    ? erased(spelling).replace(TYPE_VARIABLE, 'Comparable')
    : spelling.replace('...', '[]');
}

function integer(value: bigint, type: ValueType): string {
  const bits = type.kind === 'integer' ? type.bits : BigInt.asIntN(32, value) === value ? 32 : 64;
  if (bits === null) return `new java.math.BigInteger("${value}")`;
  if (BigInt.asIntN(bits, value) !== value) return `new java.math.BigInteger("${value}")`;
  return bits === 64 ? `${value}L` : bits === 32 ? `${value}` : `(${bits === 8 ? 'byte' : 'short'}) ${value}`;
}

function float(value: number, type: ValueType): string {
  const isSingle = type.kind === 'float' && type.bits === 32;
  if (Number.isFinite(value)) return floatText(value) + (isSingle ? 'f' : '');
  return `${isSingle ? 'Float' : 'Double'}.${Number.isNaN(value) ? 'NaN' : value > 0 ? 'POSITIVE_INFINITY' : 'NEGATIVE_INFINITY'}`;
}

/** `freshStrings` makes each string an object of its own, as the runner's are, for code that compares them with ==. */
export function javaLiteral(value: Value, type: ValueType, freshStrings: boolean): string {
  const inner = (of: Value, as: ValueType) => javaLiteral(of, as, freshStrings);
  const name = erased(type.spelling);
  if (typeof value === 'bigint') return type.kind === 'float' ? float(Number(value), type) : integer(value, type);
  if (typeof value === 'number') return float(value, type);
  if (typeof value === 'string') {
    if (type.kind === 'char' && value.length === 1) return inner({ kind: 'char', code: value.charCodeAt(0) }, type);
    return /^StringBu/.test(name) || freshStrings
      ? `new ${/^StringBu/.test(name) ? name : 'String'}(${quoted(value)})`
      : quoted(value);
  }
  if (value === null || typeof value === 'boolean') return String(value);
  if (value.kind === 'char') return show(value);
  if (value.kind === 'date') {
    if (!name.endsWith('Calendar')) return `new Date(${value.time}L)`;
    return `(GregorianCalendar) new Calendar.Builder().setInstant(${value.time}L).build()`;
  }
  if (value.kind === 'object') {
    const types = type.kind === 'object' ? type.fields() : [];
    const isConstant = value.fields.length === 0 && /[.(]/.test(value.type);
    return isConstant
      ? value.type
      : `new ${value.type}(${value.fields.map((field, at) => inner(field, types[at] ?? ANY)).join(', ')})`;
  }
  const own =
    type.kind === value.kind
      ? (IMPLEMENTATIONS.find(([pattern]) => pattern.test(name))?.[1] ?? name)
      : DEFAULTS[value.kind];
  const filled = (calls: string[]) =>
    `new ${own}${own === 'Properties' ? '' : '<>'}()${calls.length > 0 ? ` {{ ${calls.join(' ')} }}` : ''}`;
  if (value.kind === 'map') {
    const [key, of] = type.kind === 'map' ? [type.key, type.value] : [ANY, ANY];
    return filled(value.entries.map((entry) => `put(${inner(entry[0], key)}, ${inner(entry[1], of)});`));
  }
  const items = value.items.map((item, at) => inner(item, itemType(type, at)));
  if (own.endsWith('[]')) return `new ${erased(declarable(type))} {${items.join(', ')}}`;
  if (own !== 'ArrayList') return filled(items.map((item) => `add(${item});`));
  const list = items.length === 1 ? `Collections.singletonList(${items[0]})` : `Arrays.asList(${items.join(', ')})`;
  if (name === 'Enumeration') return `Collections.enumeration(${list})`;
  if (!name.endsWith('Iterator')) return `new ArrayList<>(${list})`;
  return `new ArrayList(${list}).${name === 'Iterator' ? 'iterator' : 'listIterator'}()`;
}

import { DEFAULT_CONTAINERS, implementationOf } from '../java/boundary/implementations.ts';
import { TAGS } from '../java/boundary/stand-ins.ts';
import { floatText, quoted, show } from '../notation.ts';
import { ANY, itemType, typeOfObject } from '../types.ts';
import type { Value, ValueType } from '../values.ts';

const erased = (spelling: string) => spelling.replace(/<.*>/, '');

/** A type that can be written outside its method, where type variables mean nothing: its erasure. */
export function declarable(type: ValueType): string {
  const { spelling } = type;
  if (!spelling.endsWith('[]')) return type.kind === 'any' ? (type.bound ?? spelling) : erased(spelling);
  return `${declarable(itemType(type, 0))}[]`;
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
    const tagged = TAGS.get(value.type);
    if (tagged) return inner(value.fields[0], tagged);
    const own = typeOfObject(type, value.type);
    const [types, assigned = []] = own.kind === 'object' ? [own.fields(), own.assigned] : [[]];
    const given = value.fields.map((field, at) => inner(field, types[at] ?? ANY));
    const later = given.splice(given.length - assigned.length);
    const fields = given.join(', ');
    // A dotted name is a constant or a static method.
    if (value.type.includes('.')) return value.fields.length > 0 ? `${value.type}(${fields})` : value.type;
    return later.reduce(
      (made, field, at) => `with(${made}, "${assigned[at]}", ${field})`,
      `new ${value.type}(${fields})`,
    );
  }
  const own = type.kind === value.kind ? implementationOf(name) : DEFAULT_CONTAINERS[value.kind];
  const filled = (calls: string[]) => `new ${own}()${calls.length > 0 ? ` {{ ${calls.join(' ')} }}` : ''}`;
  if (value.kind === 'map') {
    const [key, of] = type.kind === 'map' ? [type.key, type.value] : [ANY, ANY];
    return filled(value.entries.map((entry) => `put(${inner(entry[0], key)}, ${inner(entry[1], of)});`));
  }
  const items = value.items.map((item, at) => inner(item, itemType(type, at)));
  if (own.endsWith('[]')) return `new ${declarable(type)} {${items.join(', ')}}`;
  if (own !== 'ArrayList') return filled(items.map((item) => `add(${item});`));
  const list = `Arrays.asList(new Object[] {${items.join(', ')}})`;
  if (name === 'Enumeration') return `Collections.enumeration(${list})`;
  if (!name.endsWith('Iterator')) return `new ArrayList(${list})`;
  return `new ArrayList(${list}).${name === 'Iterator' ? 'iterator' : 'listIterator'}()`;
}

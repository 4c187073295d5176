import type { ValueType } from '../../values.ts';

const named = (spelling: string, nullable = false) => ({ spelling, nullable });
const integer = (spelling: string, bits: 8 | 16 | 32 | 64): ValueType => ({
  kind: 'integer',
  bits,
  ...named(spelling),
});
const arrayOf = (element: ValueType): ValueType => ({ kind: 'list', element, ...named(`${element.spelling}[]`) });

const INT = integer('int', 32);
const BYTE = integer('byte', 8);
const DOUBLE: ValueType = { kind: 'float', bits: 64, ...named('double') };
const CHAR: ValueType = { kind: 'char', ...named('char') };
const STRING: ValueType = { kind: 'string', ...named('String') };
const BOOLEAN: ValueType = { kind: 'boolean', ...named('boolean') };
const DATE: ValueType = { kind: 'date', ...named('Date') };
const SCALAR: ValueType = { kind: 'any', standIns: [INT, STRING], ...named('Object', true) };

/** Where any object will do, a value that is not of its plain class carries a tag, as in `Long(1)`. */
export const TAGS = new Map<string, ValueType>([
  ['Integer', INT],
  ['Double', DOUBLE],
  ['Long', integer('long', 64)],
  ['Float', { kind: 'float', bits: 32, ...named('float') }],
  ['Short', integer('short', 16)],
  ['Byte', BYTE],
  ['StringBuffer', { kind: 'string', ...named('StringBuffer') }],
  ['IntArray', arrayOf(INT)],
  ['ByteArray', arrayOf(BYTE)],
  ['CharArray', arrayOf(CHAR)],
  ['DoubleArray', arrayOf(DOUBLE)],
  ['StringArray', arrayOf(STRING)],
  ['ObjectArray', arrayOf(SCALAR)],
  ['Vector', { kind: 'list', element: SCALAR, ...named('Vector') }],
]);

function tagged(tags: string): ValueType[] {
  return tags
    .split(' ')
    .map((tag) => ({ kind: 'object', classes: [tag], fields: () => [TAGS.get(tag) as ValueType], ...named(tag) }));
}

const NUMBERS = [INT, INT, DOUBLE, DOUBLE, ...tagged('Long Float Short Byte')];
const COMPARABLES = [INT, INT, STRING, STRING, STRING, STRING, STRING, ...NUMBERS, BOOLEAN, CHAR, DATE];

/** What is passed for a class that many kinds of value belong to. The more common stand several times. */
export const STAND_INS = new Map<string, readonly ValueType[]>([
  ['Number', NUMBERS],
  ['Comparable', COMPARABLES],
  ['Serializable', COMPARABLES],
  [
    'Object',
    [...COMPARABLES, INT, STRING, STRING, STRING, BOOLEAN, { kind: 'list', element: SCALAR, ...named('List') }],
  ],
]);

/** Most of these have no text or hash that repeats, so code that prints or hashes them could not be run. */
export const RARE_OBJECTS: readonly ValueType[] = [
  ...tagged('StringBuffer IntArray ByteArray CharArray DoubleArray StringArray ObjectArray Vector'),
  { kind: 'map', key: STRING, value: SCALAR, ...named('Map') },
];

/** What is passed for a Class. */
export const CLASS_LITERALS =
  'boolean byte short char int long float double void Boolean Byte Short Character Integer Long Float Double Void String Object Number Comparable Date List ArrayList int[] String[] Object[]'
    .split(' ')
    .map((name) => `${name}.class`);

import { BigDecimal } from '../runtime/big-decimal.ts';
import type { BigInteger } from '../runtime/big-integer.ts';
import { Box, boxBoolean } from '../runtime/boxes.ts';
import { classObject } from '../runtime/class-objects.ts';
import { unsupported } from '../runtime/machine.ts';
import { decodeInteger, parseFloating, parseInteger } from '../runtime/number-parsing.ts';
import {
  bitsToDouble,
  bitsToFloat,
  compareNumbers,
  convertNumber,
  doubleToBits,
  floatToBits,
  greater,
  lesser,
  type Primitive,
  wrapLong,
} from '../runtime/numbers.ts';
import { type JObject, raise } from '../runtime/objects.ts';
import { compareIgnoringCase } from '../runtime/texts.ts';
import type { Type } from '../types/classes.ts';
import { BOOLEAN, BYTE, boxed, DOUBLE, FLOAT, INT, isFloating, LONG, SHORT, VOID } from '../types/primitives.ts';
import { declareBox } from './boxes.ts';
import { declare } from './table.ts';

function valueAs(type: Type, number: JObject): Primitive {
  if (number instanceof Box) return convertNumber(number.value, number.type, type);
  if (isFloating(type)) return parseFloating(number.show(), type === FLOAT ? 32 : 64);
  const whole = number instanceof BigDecimal ? number.rescale(0, 'DOWN').unscaled : (number as BigInteger).value;
  return convertNumber(wrapLong(whole), LONG, type);
}

const numbers = declare<JObject>('class java.lang.Number extends Serializable');
for (const type of [BYTE, SHORT, INT, LONG, FLOAT, DOUBLE])
  numbers.add({ [`${type.cls.name} ${type.cls.name}Value()`]: (self: JObject) => valueAs(type, self) });

declare('class java.lang.Void').add({ 'static Class<Void> TYPE': classObject(VOID.cls) });

const isTrue = (text: string | null) => text !== null && compareIgnoringCase(text, 'true') === 0;
declareBox<boolean>(BOOLEAN, 'Serializable').add({
  'new(String?)': (text) => new Box(boxed(BOOLEAN).cls, BOOLEAN, isTrue(text)),
  'static Boolean TRUE': boxBoolean(true),
  'static Boolean FALSE': boxBoolean(false),
  'static boolean parseBoolean(String?)': isTrue,
  'static Boolean valueOf(String?)': isTrue,
  'static boolean logicalAnd(boolean, boolean)': (a, b) => a && b,
  'static boolean logicalOr(boolean, boolean)': (a, b) => a || b,
  'static boolean logicalXor(boolean, boolean)': (a, b) => a !== b,
});

type Whole = number | bigint;
const inRadix = (value: Whole, radix: number) => value.toString(radix >= 2 && radix <= 36 ? radix : 10);

function declareInteger(type: Type, bits: number) {
  const own = (value: bigint) => convertNumber(wrapLong(value), LONG, type);
  const parse = (text: string | null, radix = 10) => own(parseInteger(text, radix, bits));
  const unsigned = (value: Whole) => BigInt.asUintN(bits, BigInt(value));
  const digits = (value: Whole) => unsigned(value).toString(2).padStart(bits, '0');
  const zerosBefore = (text: string) => `${text}1`.indexOf('1');
  const backwards = (text: string, width: number) =>
    (text.match(new RegExp(`.{${width}}`, 'g')) as string[]).reverse().join('');
  const rotated = (value: Whole, by: number) =>
    own(
      BigInt(
        `0b${digits(value)
          .repeat(2)
          .substr(by & (bits - 1), bits)}`,
      ),
    );
  const table = declareBox<Whole>(type, 'Number').add({
    'new(String?)': (text) => new Box(boxed(type).cls, type, parse(text)),
    'static $ MIN_VALUE': own(-(2n ** BigInt(bits - 1))),
    'static $ MAX_VALUE': own(2n ** BigInt(bits - 1) - 1n),
    'static int SIZE': bits,
    'static int BYTES': bits / 8,
    'static $ parse$(String?)': parse,
    'static $ parse$(String?, int)': parse,
    'static $$ valueOf(String?)': parse,
    'static $$ valueOf(String?, int)': parse,
    'static $$ decode(String)': (text) => own(decodeInteger(text, bits)),
    'static int toUnsignedInt($)': (value) => Number(unsigned(value)),
    'static long toUnsignedLong($)': unsigned,
    'static $ reverseBytes($)': (value) => own(BigInt(`0b${backwards(digits(value), 8)}`)),
  });
  if (bits < 32) return;
  const divisor = (value: Whole) => unsigned(value) || raise('ArithmeticException');
  table.add({
    'static String toString($, int)': inRadix,
    'static String toUnsignedString($)': (value) => unsigned(value).toString(),
    'static String toHexString($)': (value) => unsigned(value).toString(16),
    'static String toOctalString($)': (value) => unsigned(value).toString(8),
    'static String toBinaryString($)': (value) => unsigned(value).toString(2),
    'static $ max($, $)': greater,
    'static $ min($, $)': lesser,
    'static $ sum($, $)': (a, b) => own(BigInt(a) + BigInt(b)),
    'static int signum($)': (value) => Math.sign(Number(value)),
    'static int compareUnsigned($, $)': (a, b) => compareNumbers(unsigned(a), unsigned(b)),
    'static $ divideUnsigned($, $)': (a, b) => own(unsigned(a) / divisor(b)),
    'static $ remainderUnsigned($, $)': (a, b) => own(unsigned(a) % divisor(b)),
    'static int bitCount($)': (value) => digits(value).replaceAll('0', '').length,
    'static int numberOfLeadingZeros($)': (value) => zerosBefore(digits(value)),
    'static int numberOfTrailingZeros($)': (value) => bits - `1${digits(value)}`.lastIndexOf('1'),
    'static $ highestOneBit($)': (value) => own(1n << BigInt(bits - 1 - zerosBefore(digits(value)))),
    'static $ lowestOneBit($)': (value) => own(BigInt(value) & -BigInt(value)),
    'static $ reverse($)': (value) => own(BigInt(`0b${backwards(digits(value), 1)}`)),
    'static $ rotateLeft($, int)': rotated,
    'static $ rotateRight($, int)': (value, by) => rotated(value, -by),
  });
}

for (const [at, type] of [BYTE, SHORT, INT, LONG].entries()) declareInteger(type, 8 << at);

const isInfinite = (value: number) => Math.abs(value) === Number.POSITIVE_INFINITY;
/** JavaScript keeps no payload in a NaN. */
const notNaN = (value: number) => (Number.isNaN(value) ? unsupported('the bits of a NaN') : value);

function declareFloat(type: Type, bits: 32 | 64) {
  const parse = (text: string) => parseFloating(text, bits);
  return declareBox<number>(type, 'Number').add({
    'new(String)': (text) => new Box(boxed(type).cls, type, parse(text)),
    'static $ NaN': Number.NaN,
    'static $ POSITIVE_INFINITY': Number.POSITIVE_INFINITY,
    'static $ NEGATIVE_INFINITY': Number.NEGATIVE_INFINITY,
    'static int SIZE': bits,
    'static int BYTES': bits / 8,
    'static $ parse$(String)': parse,
    'static $$ valueOf(String)': parse,
    'static boolean isNaN($)': Number.isNaN,
    'static boolean isInfinite($)': isInfinite,
    'static boolean isFinite($)': Number.isFinite,
    'boolean isNaN()': Number.isNaN,
    'boolean isInfinite()': isInfinite,
    'static $ max($, $)': Math.max,
    'static $ min($, $)': Math.min,
    'static $ sum($, $)': (a, b) => convertNumber(a + b, DOUBLE, type),
  });
}

declareFloat(DOUBLE, 64).add({
  'static double MAX_VALUE': Number.MAX_VALUE,
  'static double MIN_VALUE': Number.MIN_VALUE,
  'static double MIN_NORMAL': 2 ** -1022,
  'static int MAX_EXPONENT': 1023,
  'static int MIN_EXPONENT': -1022,
  'static long doubleToLongBits(double)': doubleToBits,
  'static long doubleToRawLongBits(double)': (value) => doubleToBits(notNaN(value)),
  'static double longBitsToDouble(long)': bitsToDouble,
});
declareFloat(FLOAT, 32).add({
  'new(double)': (value) => new Box(boxed(FLOAT).cls, FLOAT, Math.fround(value)),
  'static float MAX_VALUE': bitsToFloat(0x7f7fffff),
  'static float MIN_VALUE': 2 ** -149,
  'static float MIN_NORMAL': 2 ** -126,
  'static int floatToIntBits(float)': floatToBits,
  'static int floatToRawIntBits(float)': (value) => floatToBits(notNaN(value)),
  'static float intBitsToFloat(int)': bitsToFloat,
});

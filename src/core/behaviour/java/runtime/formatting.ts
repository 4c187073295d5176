import { CHAR, FLOAT } from '../types/primitives.ts';
import { BigDecimal } from './big-decimal.ts';
import { BigInteger, digitsOf } from './big-integer.ts';
import { Box } from './boxes.ts';
import { type Decimal, decimalOf, isNegative } from './float-text.ts';
import { allocate, spend, unsupported } from './machine.ts';
import { hashOf, type Ref, raise, show } from './objects.ts';

// java.util.Formatter, in an English locale.

interface Specifier {
  readonly index?: number;
  readonly flags: string;
  readonly width: number;
  readonly precision?: number;
  readonly conversion: string;
}

const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)([1-9]\d*)?(?:\.(\d+))?([tT]?[a-zA-Z%])|%/g;
const ALLOWED_FLAGS = new Map(
  Object.entries({
    s: '-',
    b: '-',
    h: '-',
    c: '-',
    d: '-+ 0,(',
    x: '-#0',
    o: '-#0',
    f: '-+ 0,(',
    e: '-+ 0(',
    '%': '-',
    n: '',
  }),
);
const BITS = new Map(Object.entries({ Byte: 8, Short: 16, Integer: 32, Long: 64 }));

const wrongType = () => raise('IllegalFormatConversionException');

function readSpecifier([, index, flags, width, precision, conversion]: RegExpExecArray): Specifier {
  if (!conversion || !/^([bhscxegaBHSCXEGAdofn%]|[tT].)$/.test(conversion)) raise('UnknownFormatConversionException');
  const lower = conversion.toLowerCase();
  const allowed = ALLOWED_FLAGS.get(lower);
  const isPlain =
    [...flags].every((flag, i) => `${allowed}<`.includes(flag) && flags.indexOf(flag) === i) &&
    !/-.*0|0.*-|\+.* | .*\+/.test(flags) &&
    !(width && lower === 'n') &&
    index !== '0' &&
    Math.max(Number(width ?? 0), Number(precision ?? 0), Number(index ?? 0)) < 2 ** 31;
  if (allowed === undefined || !isPlain) unsupported(`the format %${flags}${conversion}`);
  if (precision && 'cdxo%n'.includes(lower)) raise('IllegalFormatPrecisionException');
  if (!width && /[-0]/.test(flags)) raise('MissingFormatWidthException');
  const optional = (digits?: string) => (digits ? Number(digits) : undefined);
  return { index: optional(index), flags, width: Number(width ?? 0), precision: optional(precision), conversion };
}

function grouped(digits: string): string {
  const whole = digits.search(/\D|$/);
  return digits.replace(/\d/g, (digit, at) => (at > 0 && at < whole && (whole - at) % 3 === 0 ? `,${digit}` : digit));
}

function signed(digits: string, negative: boolean, { flags, width }: Specifier): string {
  const [before, after] = negative ? (flags.includes('(') ? '()' : ['-', '']) : [/[+ ]/.exec(flags)?.[0] ?? '', ''];
  const body = flags.includes(',') ? grouped(digits) : digits;
  const isPadded = flags.includes('0') && digits !== 'Infinity';
  return before + body.padStart(isPadded ? width - before.length - after.length : 0, '0') + after;
}

function integer(value: Ref, specifier: Specifier, radix: number): string {
  const bits = BITS.get(value?.cls.name ?? '');
  if (!(value instanceof BigInteger || (value instanceof Box && bits))) return wrongType();
  const number = BigInt(value.value);
  const shown = radix === 10 || !bits ? number : BigInt.asUintN(bits, number);
  const digits = digitsOf(shown < 0n ? -shown : shown, radix);
  if (!specifier.flags.includes('#')) return signed(digits, shown < 0n, specifier);
  const prefix = (shown < 0n ? '-' : '') + (radix === 16 ? '0x' : '0');
  return prefix + digits.padStart(specifier.flags.includes('0') ? specifier.width - prefix.length : 0, '0');
}

/** The first `count` digits, rounded half up. A carry makes them one longer. */
function leadingDigits({ digits }: Decimal, count: number): string {
  if (count < 0) return '';
  const kept = digits.slice(0, count).padEnd(count, '0');
  return digits[count] >= '5' ? String(BigInt(kept) + 1n).padStart(count, '0') : kept;
}

const withPoint = (digits: string, places: number) =>
  places > 0 ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;

function floating(value: Ref, specifier: Specifier, isScientific: boolean): string {
  const places = specifier.precision ?? 6;
  allocate(places);
  if (value instanceof BigDecimal && !isScientific) {
    return signed(value.abs().rescale(places, 'HALF_UP').plainText(), value.unscaled < 0n, specifier);
  }
  if (value instanceof BigDecimal) unsupported('%e of a BigDecimal');
  if (!(value instanceof Box) || (value.type !== FLOAT && value.cls.name !== 'Double')) return wrongType();
  const number = value.value as number;
  if (Number.isNaN(number)) return 'NaN';
  if (!Number.isFinite(number)) return signed('Infinity', number < 0, specifier);
  const decimal = number === 0 ? { digits: '0', point: 1 } : decimalOf(Math.abs(number), 64);
  const digits = leadingDigits(decimal, places + (isScientific ? 1 : decimal.point));
  if (!isScientific) return signed(withPoint(digits.padStart(places + 1, '0'), places), isNegative(number), specifier);
  const power = decimal.point + digits.length - places - 2;
  const exponent = `e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
  return signed(withPoint(digits.slice(0, places + 1), places) + exponent, isNegative(number), specifier);
}

function character(value: Ref): string {
  if (!(value instanceof Box) || typeof value.value !== 'number' || !(value.type === CHAR || BITS.has(value.cls.name)))
    return wrongType();
  return value.value < 0 || value.value > 0x10ffff
    ? raise('IllegalFormatCodePointException')
    : String.fromCodePoint(value.value);
}

function convert(value: Ref, specifier: Specifier): string {
  const conversion = specifier.conversion.toLowerCase();
  const cut = (text: string) => text.slice(0, specifier.precision);
  if (conversion === 'b') return cut(String(value instanceof Box ? value.value !== false : value !== null));
  if (conversion === 's' || value === null) return cut(show(value));
  if (conversion === 'h') return cut((hashOf(value) >>> 0).toString(16));
  if (conversion === 'c') return character(value);
  if (conversion === 'f' || conversion === 'e') return floating(value, specifier, conversion === 'e');
  return integer(value, specifier, conversion === 'd' ? 10 : conversion === 'x' ? 16 : 8);
}

/** Hands over each piece as it is made, since printf prints what came before a fault. */
export function format(template: string, args: readonly Ref[], write: (text: string) => void): void {
  spend(template.length);
  const specifiers = [...template.matchAll(SPECIFIER)].map((match) => ({ match, ...readSpecifier(match) }));
  let [from, next, last] = [0, 0, -1];
  for (const specifier of specifiers) {
    const { match, index, flags, width, conversion } = specifier;
    write(template.slice(from, match.index));
    from = match.index + match[0].length;
    allocate(width);
    let text = conversion === 'n' ? '\n' : '%';
    if (conversion !== 'n' && conversion !== '%') {
      if (!flags.includes('<')) last = index ? index - 1 : next++;
      text = convert(last >= 0 && last < args.length ? args[last] : raise('MissingFormatArgumentException'), specifier);
    }
    const cased = /[A-Z]/.test(conversion) ? text.toUpperCase() : text;
    write(flags.includes('-') ? cased.padEnd(width) : cased.padStart(width));
  }
  write(template.slice(from));
}

export function formatted(template: string, args: readonly Ref[]): string {
  let result = '';
  format(template, args, (text) => {
    allocate(text.length);
    result += text;
  });
  return result;
}

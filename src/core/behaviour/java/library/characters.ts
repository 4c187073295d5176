import {
  characterTest,
  digitValue,
  isDigit,
  isHighSurrogate,
  isLetterOrDigit,
  isLowSurrogate,
  isSpaceChar,
  isWhitespace,
  toLowerCase,
  toUpperCase,
} from '../runtime/characters.ts';
import { unsupported } from '../runtime/machine.ts';
import { charsOfText } from '../runtime/strings.ts';
import { codePointAt, isCodePoint, textOfCodePoint } from '../runtime/texts.ts';
import { CHAR, INT } from '../types/primitives.ts';
import { declareBox } from './boxes.ts';

const IGNORABLE = '\\0-\\x08\\x0e-\\x1b\\x7f-\\x9f\\p{Cf}';
const hasNumber = characterTest(/\p{N}|[\u3400-\u9fff\uf900-\ufaff]/u);
const hasOwnTitleCase = (code: number) => (code >= 0x1c4 && code <= 0x1f3) || (code >= 0x10d0 && code <= 0x10ff);
const testOf = (members: string) => characterTest(new RegExp(`[${members}]`, 'u'));

function numericValue(code: number): number {
  const digit = digitValue(code, 36);
  return digit < 0 && hasNumber(code) ? unsupported('the value of a numeral that is no digit') : digit;
}

const characters = declareBox<number>(CHAR, 'Serializable').add({
  'static char MIN_VALUE': 0,
  'static char MAX_VALUE': 0xffff,
  'static int MIN_RADIX': 2,
  'static int MAX_RADIX': 36,
  'static int MAX_CODE_POINT': 0x10ffff,
  'static int MIN_SUPPLEMENTARY_CODE_POINT': 0x10000,
  'static int SIZE': 16,
  'static String toString(int)': textOfCodePoint,
  'static char[] toChars(int)': (code) => charsOfText(textOfCodePoint(code)),
  'static int charCount(int)': (code) => (code >= 0x10000 ? 2 : 1),
  'static int codePointAt(CharSequence, int)': codePointAt,
  'static int toCodePoint(char, char)': (high, low) => (high << 10) + low + 0x10000 - (0xd800 << 10) - 0xdc00,
  'static char forDigit(int, int)': (digit, radix) =>
    radix >= 2 && radix <= 36 && digit >= 0 && digit < radix ? digit.toString(36).charCodeAt(0) : 0,
  'static boolean isHighSurrogate(char)': isHighSurrogate,
  'static boolean isLowSurrogate(char)': isLowSurrogate,
  'static boolean isSurrogate(char)': (code) => isHighSurrogate(code) || isLowSurrogate(code),
  'static boolean isValidCodePoint(int)': isCodePoint,
  'static boolean isSupplementaryCodePoint(int)': (code) => code >= 0x10000 && isCodePoint(code),
  'static boolean isSpace(char)': testOf(' \\t\\n\\f\\r'),
  'static boolean isDigit(int)': isDigit,
  'static boolean isLetter(int)': testOf('\\p{L}'),
  'static boolean isLetterOrDigit(int)': isLetterOrDigit,
  'static boolean isAlphabetic(int)': testOf('\\p{Alphabetic}'),
  'static boolean isUpperCase(int)': testOf('\\p{Uppercase}'),
  'static boolean isLowerCase(int)': testOf('\\p{Lowercase}'),
  'static boolean isTitleCase(int)': testOf('\\p{Lt}'),
  'static boolean isWhitespace(int)': isWhitespace,
  'static boolean isSpaceChar(int)': isSpaceChar,
  'static boolean isISOControl(int)': testOf('\\p{Cc}'),
  'static boolean isIdentifierIgnorable(int)': testOf(IGNORABLE),
  'static boolean isJavaIdentifierStart(int)': testOf('\\p{L}\\p{Nl}\\p{Sc}\\p{Pc}'),
  'static boolean isJavaIdentifierPart(int)': testOf(`\\p{L}\\p{Nl}\\p{Sc}\\p{Pc}\\p{Nd}\\p{Mc}\\p{Mn}${IGNORABLE}`),
  'static boolean isUnicodeIdentifierStart(int)': testOf('\\p{ID_Start}'),
  'static boolean isUnicodeIdentifierPart(int)': testOf(`\\p{ID_Continue}${IGNORABLE}`),
  'static int digit(int, int)': digitValue,
  'static int getNumericValue(int)': numericValue,
});
for (const type of [CHAR, INT])
  characters.for<number>(type).add({
    'static $ toLowerCase($)': toLowerCase,
    'static $ toUpperCase($)': toUpperCase,
    'static $ toTitleCase($)': (code) =>
      hasOwnTitleCase(code) ? unsupported('a title-case letter') : toUpperCase(code),
  });

import { hashText, hashWords } from '../../code/hash.ts';

const hashes = (words: string) => words.split(' ').map((word) => hashText(word));

export const [OPEN, CLOSE, OPEN_BRACE, CLOSE_BRACE, OPEN_SQUARE, CLOSE_SQUARE] = hashes('( ) { } [ ]');
export const [SEMICOLON, DOT, COMMA, AT, ARROW, SCOPE, HASH, ASSIGN] = hashes('; . , @ -> :: # =');
export const [COLON, FAT_ARROW] = hashes(': =>');
export const [LESS, GREATER, AT_MOST, AT_LEAST] = hashes('< > <= >=');
export const [FOR, WHILE, IF, ELSE, NEW, CLASS, STRUCT, DEF, OPERATOR, OVERRIDE] = hashes(
  'for while if else new class struct def operator Override',
);

/** They can be added or dropped at will. */
export const MODIFIERS = hashWords('public private protected static final const let var val');

/** Stands for a token that could be left out, such as a comma at the end of a list. */
export const OPTIONAL = hashText('');

export const isPunctuation = (text: number) =>
  text === OPEN_BRACE || text === CLOSE_BRACE || text === SEMICOLON || text === OPTIONAL;

const END = hashText('end');

/** Ruby's `end`, but not that of `range.end`. */
export const isBlockEnd = (text: Int32Array, index: number) => text[index] === END && text[index - 1] !== DOT;

import { hashText, hashWords } from '../../code/hash.ts';

const hashes = (words: string) => words.split(' ').map((word) => hashText(word));

export const [OPEN, CLOSE, OPEN_BRACE, CLOSE_BRACE, OPEN_SQUARE, CLOSE_SQUARE] = hashes('( ) { } [ ]');
export const [SEMICOLON, DOT, COMMA, AT, ARROW, SCOPE, HASH, ASSIGN] = hashes('; . , @ -> :: # =');
export const [LESS, GREATER, AT_MOST, AT_LEAST] = hashes('< > <= >=');
export const [FOR, WHILE, IF, ELSE, NEW, CLASS, STRUCT, DEF, OPERATOR, OVERRIDE] = hashes(
  'for while if else new class struct def operator Override',
);

/** They can be added or dropped at will. */
export const MODIFIERS = hashWords('public private protected static final const let var val');

export const isPunctuation = (text: number) => text === OPEN_BRACE || text === CLOSE_BRACE || text === SEMICOLON;

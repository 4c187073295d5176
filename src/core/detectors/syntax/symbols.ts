import { hashText } from '../../code/hash.ts';

const hashes = (words: string) => words.split(' ').map((word) => hashText(word));

export const [OPEN, CLOSE, OPEN_BRACE, CLOSE_BRACE, OPEN_SQUARE, CLOSE_SQUARE] = hashes('( ) { } [ ]');
export const [SEMICOLON, DOT, COMMA, AT, ARROW, SCOPE] = hashes('; . , @ -> ::');
export const [LESS, GREATER, AT_MOST, AT_LEAST] = hashes('< > <= >=');
export const [FOR, WHILE, IF, ELSE, NEW, CLASS, STRUCT, OVERRIDE] = hashes(
  'for while if else new class struct Override',
);

export const isPunctuation = (text: number) => text === OPEN_BRACE || text === CLOSE_BRACE || text === SEMICOLON;

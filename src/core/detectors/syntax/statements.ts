import { hashWords } from '../../code/hash.ts';
import type { LanguageId } from '../../code/language-ids.ts';
import { Kind, lexiconOf, type Tokens } from '../../code/tokens.ts';
import {
  CLOSE,
  CLOSE_BRACE,
  CLOSE_SQUARE,
  COMMA,
  DOT,
  ELSE,
  FOR,
  HASH,
  IF,
  isPunctuation,
  OPEN,
  OPEN_BRACE,
  OPEN_SQUARE,
  SEMICOLON,
} from './symbols.ts';

/** A simple statement, or the header of a compound one. The braces that follow it count as part of it. */
export interface Statement {
  /** Token indices; the end is exclusive. */
  readonly first: number;
  readonly end: number;
  /** Its end without the brackets that close the blocks around it. */
  readonly ownEnd: number;
  /** Greater for a statement nested in another. */
  readonly depth: number;
}

const HEADERS = hashWords('if for while foreach else');
/** A line that ends in one of these goes on. */
const CONTINUES = hashWords(', = + - * / && || . ? => -> ==');
/** A line that starts with one of these starts a statement, even after a bracket that was never closed. */
const RESTARTS = hashWords('def return func fun while const let var val');

/** Cuts tokens into statements by their punctuation alone, so that broken code is cut like sound code. */
export function statementsOf({ count, kind, text, indent }: Tokens, language: LanguageId | undefined): Statement[] {
  const { endsAtLineBreak, indents, hasDirectives } = lexiconOf(language);
  const statements: { -readonly [Key in keyof Statement]: Statement[Key] }[] = [];
  const outerBrackets: number[] = [];
  const indentations: number[] = [];
  let brackets = 0;
  let isOver = true;
  let current = { first: 0, end: 0, ownEnd: 0, depth: 0 };
  for (let index = 0; index < count; index++) {
    const token = text[index];
    if (hasDirectives && token === HASH && indent[index] >= 0) {
      const first = index;
      while (index + 1 < count && indent[index + 1] < 0) index++;
      current = { first, end: index + 1, ownEnd: index + 1, depth: outerBrackets.length };
      statements.push(current);
      isOver = true;
      continue;
    }
    if (endsAtLineBreak && indent[index] >= 0 && index > 0) {
      if (RESTARTS.has(token)) brackets = 0;
      if (brackets === 0 && token !== DOT && !CONTINUES.has(text[index - 1])) isOver = true;
    }
    const isBlockMark = indents ? token === SEMICOLON : isPunctuation(token);
    // What closes the brackets around a block, as in `});`, is no statement of its own.
    const isTail = isBlockMark || token === CLOSE || token === CLOSE_SQUARE || token === COMMA;
    if (index === 0 || (isOver && !isTail)) {
      if (indents && indent[index] >= 0) {
        while (indentations.length > 0 && indentations[indentations.length - 1] >= indent[index]) indentations.pop();
        indentations.push(indent[index]);
      }
      current = { first: index, end: index, ownEnd: index + 1, depth: outerBrackets.length + indentations.length };
      statements.push(current);
      isOver = false;
    }
    current.end = index + 1;
    if (!isOver && (indents || token !== CLOSE_BRACE)) current.ownEnd = index + 1;
    const opener = text[current.first];
    if (!isBlockMark) {
      if (token === OPEN || token === OPEN_SQUARE || token === OPEN_BRACE) brackets++;
      else if (token === CLOSE || token === CLOSE_SQUARE || token === CLOSE_BRACE) {
        brackets = Math.max(0, brackets - 1);
        // A header ends the same with or without a brace after it.
        if (brackets === 0 && token === CLOSE && !indents && kind[index + 1] !== Kind.symbol && HEADERS.has(opener))
          isOver = true;
      } else if (
        kind[index] === Kind.import ||
        (token === ELSE && opener === ELSE && !indents && text[index + 1] !== IF)
      )
        isOver = true;
    } else if (token !== SEMICOLON || opener !== FOR || brackets === 0 || isOver) {
      if (token === OPEN_BRACE) outerBrackets.push(brackets);
      brackets = token === CLOSE_BRACE ? (outerBrackets.pop() ?? 0) : 0;
      isOver = true;
    }
  }
  return statements;
}

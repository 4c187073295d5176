import { hashWords } from '../../code/hash.ts';
import type { LanguageId } from '../../code/language-ids.ts';
import type { Lexicon } from '../../code/languages/language.ts';
import { Kind, lexiconOf, type Tokens } from '../../code/tokens.ts';
import {
  CLOSE,
  CLOSE_BRACE,
  CLOSE_SQUARE,
  COLON,
  COMMA,
  ELSE,
  FOR,
  HASH,
  IF,
  isBlockEnd,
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
const PYTHON_HEADERS = hashWords('if elif else for while with try except finally def class async');
const BINARY = '. = + && || == === != !== <= >= => ^';
/** A line that ends in one of these goes on. */
const CONTINUES = hashWords(`${BINARY} , - * / % & < << -> : := += -=`);
/** These too, but only doubled or after a space: `empty?`, `String?` and `do |item|` end their lines. */
const CONTINUES_IF_SPACED = hashWords('? |');
/** A keyword of these starts a statement at the start of a line, even after a bracket that was never closed. */
const RESTARTS = hashWords('def return func fun while const let var val');
/** After one of these, `func` is an argument and `val` a parameter. */
const IN_LIST = hashWords('( ,');
/** A brace after one of these opens an object or a pattern. */
const BEFORE_VALUE = hashWords('( [ , = ? . && || return const let var');

const joinersByLexicon = new Map<Lexicon, Set<number>>();

/** The tokens that, at the start of a line, continue the line above. */
function joinersOf(lexicon: Lexicon): Set<number> {
  const joiners = joinersByLexicon.get(lexicon) ?? hashWords(`${BINARY} ? | ${lexicon.joiners ?? ''}`.trim());
  joinersByLexicon.set(lexicon, joiners);
  return joiners;
}

/** Cuts tokens into statements by their punctuation alone, so that broken code is cut like sound code. */
export function statementsOf(tokens: Tokens, language: LanguageId | undefined): Statement[] {
  const { count, kind, text, start, end, indent } = tokens;
  const lexicon = lexiconOf(language);
  const { endsAtLineBreak, indents, endsBlocksWithWord, hasDirectives, hasObjectLiterals } = lexicon;
  const joiners = joinersOf(lexicon);
  const goesOn = (index: number) =>
    joiners.has(text[index]) ||
    CONTINUES.has(text[index - 1]) ||
    (CONTINUES_IF_SPACED.has(text[index - 1]) &&
      (start[index - 1] > end[index - 2] || text[index - 2] === text[index - 1]));
  const statements: { -readonly [Key in keyof Statement]: Statement[Key] }[] = [];
  const outerBrackets: number[] = [];
  /** For each open brace that holds a value and no block, how many blocks are around it. */
  const literals: number[] = [];
  const indentations: number[] = [];
  let brackets = 0;
  const isValueDue = (index: number) =>
    BEFORE_VALUE.has(text[index - 1]) || (text[index - 1] === COLON && brackets > 0);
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
      if (kind[index] === Kind.keyword && RESTARTS.has(token) && (indents || !IN_LIST.has(text[index - 1])))
        brackets = 0;
      if (brackets === 0 && (indents || !goesOn(index))) isOver = true;
    }
    if (endsBlocksWithWord && index > 0 && isBlockEnd(text, index)) {
      current.end = index + 1;
      isOver = true;
      continue;
    }
    const opensLiteral = hasObjectLiterals && token === OPEN_BRACE && isValueDue(index);
    if (opensLiteral) literals.push(outerBrackets.length);
    const isInLiteral = literals.at(-1) === outerBrackets.length && (token !== OPEN_BRACE || opensLiteral);
    if (isInLiteral && token === CLOSE_BRACE) literals.pop();
    const isBlockMark = indents ? token === SEMICOLON : isPunctuation(token) && !isInLiteral;
    // What closes the brackets around a block, as in `});`, is no statement of its own.
    const isTail = isBlockMark || token === CLOSE || token === CLOSE_SQUARE || token === CLOSE_BRACE || token === COMMA;
    if (index === 0 || (isOver && !isTail)) {
      // Ruby's blocks need no indentation, but have it, and no one token opens them.
      if ((indents || endsBlocksWithWord) && indent[index] >= 0) {
        while (indentations.length > 0 && indentations[indentations.length - 1] >= indent[index]) indentations.pop();
        indentations.push(indent[index]);
      }
      current = { first: index, end: index, ownEnd: index + 1, depth: outerBrackets.length + indentations.length };
      statements.push(current);
      isOver = false;
    }
    current.end = index + 1;
    if (!isOver && (!isBlockMark || token !== CLOSE_BRACE)) current.ownEnd = index + 1;
    const opener = text[current.first];
    if (!isBlockMark) {
      if (token === OPEN || token === OPEN_SQUARE || token === OPEN_BRACE) brackets++;
      else if (token === CLOSE || token === CLOSE_SQUARE || token === CLOSE_BRACE) {
        brackets = Math.max(0, brackets - 1);
        // A header ends the same with or without a brace after it.
        if (brackets === 0 && token === CLOSE && !indents && kind[index + 1] !== Kind.symbol && HEADERS.has(opener))
          isOver = true;
      } else if (indents && token === COLON && brackets === 0 && !isOver && PYTHON_HEADERS.has(opener)) {
        // A body on its header's line is nested like one below it.
        indentations.push(Infinity);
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

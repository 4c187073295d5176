// What a formatter such as Prettier, Black or rustfmt changes beside white space. None of it makes a copy less exact.
import { hashWords } from '../../code/hash.ts';
import type { LanguageId } from '../../code/language-ids.ts';
import { hashString, Kind, lexiconOf, type Tokens } from '../../code/tokens.ts';
import type { Statement } from './statements.ts';
import {
  CLOSE,
  CLOSE_BRACE,
  CLOSE_SQUARE,
  COLON,
  COMMA,
  FAT_ARROW,
  FOR,
  GREATER,
  IF,
  isBlockEnd,
  LESS,
  OPEN,
  OPEN_BRACE,
  OPEN_SQUARE,
  OPTIONAL,
  SEMICOLON,
  WHILE,
} from './symbols.ts';

const QUOTED = /^(\w*)("""|'''|"|')([\s\S]*)\2$/;
/** Brackets between one of these and the end of the expression change nothing. */
const LEADS = hashWords('= += -= return =>');
const PYTHON_LEADS = hashWords('if elif while');
const FOLLOWERS = hashWords('; , ) ] }');

/** The hash that the string would have in double quotes, with its quotes unescaped. */
function requoted(literal: string): number | undefined {
  const [, prefix, , body] = QUOTED.exec(literal) ?? [];
  if (body === undefined) return undefined;
  const plain = `${prefix.toLowerCase()}"${body.replace(/\\(["'])|(\\\\)/g, '$1$2')}"`;
  return hashString(plain, 0, plain.length);
}

/** Whether a semicolon does more than end its statement, as in `for (;;)` and `while (isBusy());`. */
function isNeeded({ text }: Tokens, { first, ownEnd }: Statement, index: number): boolean {
  if (text[first] === FOR) return index < ownEnd - 1 || text[index - 1] === CLOSE;
  const isHeader = text[first] === IF || (text[first] === WHILE && text[first - 1] !== CLOSE_BRACE);
  return isHeader && text[index - 1] === CLOSE;
}

/**
 * Gives strings one kind of quotes, and makes `OPTIONAL` of each semicolon, comma and bracket that could be left out.
 * The tokens are changed in place. Returns the statements that are no docstring.
 */
export function dropStyle(
  code: string,
  tokens: Tokens,
  statements: readonly Statement[],
  language: LanguageId | undefined,
): readonly Statement[] {
  const { style, endsAtLineBreak, indents, endsBlocksWithWord } = lexiconOf(language);
  if (!style) return statements;
  const { kind, text, start, end } = tokens;
  const opened: { at: number; hasComma: boolean }[] = [];

  /** `(a,)` is a tuple by its comma alone, and so is the index in `cells[a,]`. */
  function isLoneTuple({ at, hasComma } = { at: 0, hasComma: true }): boolean {
    const isApplied = kind[at - 1] === Kind.name || [CLOSE, CLOSE_SQUARE, GREATER].includes(text[at - 1]);
    return Boolean(style?.hasTuples) && !hasComma && text[at] === (isApplied ? OPEN_SQUARE : OPEN);
  }

  function onlyWrap({ at, hasComma }: (typeof opened)[number], close: number, statement: Statement): boolean {
    if (text[at] !== OPEN || close === at + 1 || (hasComma && !(indents && opened.length === 0))) return false;
    const isMarkup = text[at + 1] === LESS && text[close - 1] === GREATER;
    if (isMarkup || (close === at + 2 && text[close + 1] === FAT_ARROW)) return true;
    if (indents && PYTHON_LEADS.has(text[at - 1])) return text[close + 1] === COLON;
    const isLast = close + 1 === statement.end || FOLLOWERS.has(text[close + 1]);
    return isLast && LEADS.has(text[at - 1]) && (indents || text[at + 1] !== OPEN_BRACE);
  }

  for (const statement of statements) {
    for (let index = statement.first; index < statement.end; index++) {
      const token = text[index];
      if (kind[index] === Kind.string) {
        const literal = code.slice(start[index], end[index]);
        if (style.eitherQuote?.test(literal)) text[index] = requoted(literal) ?? token;
      } else if (kind[index] === Kind.import) {
        const plain = code.slice(start[index], end[index]).replace(/,\s*(?=[)}])|[\s;()"']/g, '');
        text[index] = hashString(plain, 0, plain.length);
      } else if (token === SEMICOLON) {
        if (endsAtLineBreak && !isNeeded(tokens, statement, index)) text[index] = OPTIONAL;
      } else if (token === COMMA) {
        const around = opened.at(-1);
        const isLast = [CLOSE, CLOSE_SQUARE, CLOSE_BRACE, GREATER].includes(text[index + 1]);
        const isHole = text[index - 1] === COMMA || text[index - 1] === OPEN_SQUARE;
        if (isLast && !isHole && !isLoneTuple(around)) text[index] = OPTIONAL;
        else if (around) around.hasComma = true;
      } else if (token === OPEN || token === OPEN_SQUARE || token === OPEN_BRACE) {
        opened.push({ at: index, hasComma: false });
      } else if (token === CLOSE || token === CLOSE_SQUARE || token === CLOSE_BRACE) {
        const bracket = opened.pop();
        if (bracket && style.wrapsInBrackets && onlyWrap(bracket, index, statement)) {
          text[bracket.at] = text[index] = OPTIONAL;
        }
      } else if (endsBlocksWithWord && isBlockEnd(text, index)) {
        [kind[index], text[index]] = [Kind.symbol, CLOSE_BRACE];
      }
    }
  }
  const isDocstring = ({ first, end }: Statement) => end === first + 1 && kind[first] === Kind.string;
  return indents ? statements.filter((statement) => !isDocstring(statement)) : statements;
}

import { hashText, hashWords, mix } from '../../code/hash.ts';
import type { LanguageId } from '../../code/language-ids.ts';
import { Kind, tokenize } from '../../code/tokens.ts';

export const CLASS_NAMES = [
  'Reserved words',
  'Operators',
  'Markers',
  'Literals',
  'Type names',
  'Method names',
  'Qualified names',
  'Variable names',
] as const;

const [RESERVED, OPERATOR, MARKER, LITERAL, TYPE, METHOD, QUALIFIED, VARIABLE] = CLASS_NAMES.keys();

const MARKERS = hashWords('( ) [ ] { } ; , .');
const JOINERS = hashWords('. ::');
const PRIMITIVES = hashWords('void boolean bool byte char short int long float double unsigned signed');
const [NEW, OPEN] = ['new', '('].map((text) => hashText(text));
const CAPITALISED = /^[A-Z]\w*[a-z]/;

/** Visits each token with its class. A name's class is read from its neighbours, so broken code has one too. */
export function classifyTokens(
  code: string,
  language: LanguageId | undefined,
  visit: (tokenClass: number, hash: number, start: number, end: number) => void,
): void {
  const { count, kind, text, start, end, indent } = tokenize(code, language);
  const isName = (at: number) => at < count && kind[at] === Kind.name;
  const isCalled = (at: number) => at + 1 < count && text[at + 1] === OPEN;

  const classOfName = (at: number, isQualified: boolean, first: number) => {
    if (text[first - 1] === NEW) return TYPE;
    if (isCalled(at)) return PRIMITIVES.has(text[at]) ? TYPE : METHOD;
    if (PRIMITIVES.has(text[at])) return RESERVED;
    if (isQualified) return QUALIFIED;
    // Go alone writes a name before its type.
    const declares = language !== 'go' && isName(at + 1) && indent[at + 1] < 0;
    return declares || CAPITALISED.test(code.slice(start[at], end[at])) ? TYPE : VARIABLE;
  };

  for (let at = 0; at < count; at++) {
    const first = at;
    let hash = text[at];
    let tokenClass = LITERAL;
    if (kind[at] === Kind.keyword) tokenClass = RESERVED;
    else if (kind[at] === Kind.import) tokenClass = QUALIFIED;
    else if (kind[at] === Kind.symbol) tokenClass = MARKERS.has(hash) ? MARKER : OPERATOR;
    else if (kind[at] === Kind.name) {
      while (isName(at + 2) && JOINERS.has(text[at + 1]) && (!isCalled(at + 2) || text[first - 1] === NEW)) {
        at += 2;
        hash = mix(hash, text[at]) >> 1;
      }
      tokenClass = classOfName(at, at > first, first);
    }
    visit(tokenClass, hash, start[first], end[at]);
  }
}

import type { LanguageId } from '../code/language-ids.ts';
import { outlineHere } from '../code/outline.ts';
import { Kind, tokenize } from '../code/tokens.ts';
import { variableNames } from '../code/variables.ts';

const MEMBER = /(?:[^.]\.|->|::)\s*$/;
const OWN_MEMBER = /\b(?:this|self|Self|cls|static)\s*(?:\.|->|::)\s*$/;
/** In `Stack::size` and `exports.size`, the last word is the one that says what the function does. */
const LAST_WORD = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*(?=[?!=]?$)/u;

/**
 * Calls each function that the code declares `method`, there and wherever the code refers to it. Other things of the
 * same name keep theirs: `Math.max` inside a `max`, or the field that `size()` returns. Undefined where none is found.
 */
export async function hideNames(code: string, language: LanguageId): Promise<string | undefined> {
  const [{ pieces, hasErrors }] = await outlineHere([{ text: code, language }]);
  const { count, kind, start, end } = tokenize(code, language);
  const names = Array.from({ length: count }, (_, at) => at)
    .filter((at) => kind[at] === Kind.name)
    .map((at) => ({
      start: start[at],
      text: code.slice(start[at], end[at]),
      isCalled: /^\s*\(/.test(code.slice(end[at], end[at] + 40)),
    }));
  const declared = pieces.flatMap(({ name = '', start: from }) => {
    const word = LAST_WORD.exec(name)?.[0];
    const head = code.indexOf(name, from);
    return names.find((token) => token.start >= head && token.text === word) ?? [];
  });
  // Code that does not parse still begins with its function's head.
  const firstCalled = names.find(({ start: at, isCalled }) => isCalled && code[at - 1] !== '@');
  if (declared.length === 0 && hasErrors && firstCalled) declared.push(firstCalled);
  if (declared.length === 0) return undefined;

  const ownNames = new Set(declared.map(({ text }) => text));
  const taken = new Set(names.map(({ text }) => text).filter((text) => !ownNames.has(text)));
  const standIns = new Map<string, string>();
  let number = 1;
  const standIn = () => (number === 1 ? 'method' : `method${number}`);
  for (const name of ownNames) {
    while (taken.has(standIn())) number++;
    standIns.set(name, standIn());
    number++;
  }

  const variables = new Set(await variableNames(code, language));
  const declarations = new Set(declared);
  let hidden = '';
  let position = 0;
  for (const token of names.filter(({ text }) => ownNames.has(text))) {
    const before = code.slice(Math.max(0, token.start - 40), token.start);
    const isAnothers = MEMBER.test(before) && !OWN_MEMBER.test(before);
    if (!declarations.has(token) && (isAnothers || (!token.isCalled && variables.has(token.text)))) continue;
    hidden += code.slice(position, token.start) + standIns.get(token.text);
    position = token.start + token.text.length;
  }
  return hidden + code.slice(position);
}

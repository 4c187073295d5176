import { hashText } from '../../code/hash.ts';
import type { LanguageId } from '../../code/language-ids.ts';
import { Kind, lexiconOf, tokenize } from '../../code/tokens.ts';

interface Macro {
  /** Absent where it is used without brackets. */
  readonly parameters?: readonly string[];
  readonly body: readonly string[];
}

const DEFINE = hashText('define');
const MOST_DEPTH = 8;
/** Macros can double each other. Past this many times the program's own tokens, it is read as it is written. */
const MOST_GROWTH = 8;

/** The macro that the words after `#define NAME` make. */
function macroOf(words: readonly string[], hasParameters: boolean): Macro {
  if (!hasParameters) return { body: words };
  const close = words.indexOf(')');
  const parameters = words.slice(1, close).filter((word) => word !== ',');
  const body = words.slice(close + 1);
  // The brackets that guard a parameter, as in `i < (n)`, are not written where there is no macro.
  const isGuarded = (at: number) =>
    body[at - 1] === '(' && parameters.includes(body[at]) && body[at + 1] === ')' && !/^\w/.test(body[at - 2] ?? '');
  return { parameters, body: body.filter((_, at) => !isGuarded(at - 1) && !isGuarded(at + 1)) };
}

/** The arguments in the brackets that open at `open`, and where those close. */
function argumentsAt(words: readonly string[], open: number): { values: string[][]; close: number } {
  const values: string[][] = [[]];
  let close = open + 1;
  for (let depth = 0; close < words.length && (depth > 0 || words[close] !== ')'); close++) {
    depth += Number(words[close] === '(') - Number(words[close] === ')');
    if (depth === 0 && words[close] === ',') values.push([]);
    else values[values.length - 1].push(words[close]);
  }
  return { values, close };
}

/** A C or C++ program without its `#define`s, so that `rep(i, n)` reads as the loop that it stands for. */
export function expandMacros(code: string, language: LanguageId | undefined): string {
  if (!lexiconOf(language).hasDirectives || !code.includes('define') || !/\bmain\s*\(/.test(code)) return code;
  const { count, kind, start, end, text, indent } = tokenize(code, language);
  const all = Array.from({ length: count }, (_, at) => code.slice(start[at], end[at]));
  const macros = new Map<string, Macro>();
  const kept: string[] = [];
  for (let first = 0, last = 1; first < count; first = last++) {
    while (last < count && indent[last] < 0) last++;
    if (all[first] !== '#' || text[first + 1] !== DEFINE || kind[first + 2] !== Kind.name || last < first + 3) {
      for (const word of all.slice(first, last)) kept.push(word);
      kept.push('\n');
    } else macros.set(all[first + 2], macroOf(all.slice(first + 3, last), code[end[first + 2]] === '('));
  }

  const expanded: string[] = [];
  let budget = MOST_GROWTH * count;
  function expand(words: readonly string[], within: readonly string[]): void {
    budget -= words.length;
    for (let at = 0; at < words.length && budget > 0; at++) {
      const name = words[at];
      const macro = within.length < MOST_DEPTH && !within.includes(name) && macros.get(name);
      if (!macro || (macro.parameters && words[at + 1] !== '(')) {
        expanded.push(name);
        continue;
      }
      const { values, close } = macro.parameters ? argumentsAt(words, at + 1) : { values: [], close: at };
      expand(
        macro.body.flatMap((word) => values[macro.parameters?.indexOf(word) ?? -1] ?? word),
        [...within, name],
      );
      at = close;
    }
  }
  expand(kept, []);
  return budget > 0 ? expanded.join(' ') : code;
}

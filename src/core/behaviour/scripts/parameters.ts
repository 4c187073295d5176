import type { Callable, DeclaredParameter } from './dialect.ts';
import { guessesFor } from './guesses.ts';
import { applyName } from './hints.ts';
import type { Use } from './use.ts';

/** A default that no table, sum or index of a recursion starts from. */
const SETTING = /^([2-9]|\d\d|true|false|["'][^"'])/i;

/**
 * The parameters that get inputs, with their likely types. Optional ones end at the first that holds a recursion's own
 * state, such as `memo={}`, or needs a value that cannot be made, such as `key=None`.
 */
export function givenParameters(entry: Callable, declared: readonly DeclaredParameter[], uses: readonly Use[]) {
  const isRecursive = entry.node
    .descendantsOfType(['call', 'call_expression'])
    .some((call) => call.firstChild?.text.replace(/^(self|this|cls|[A-Z]\w*)\./, '') === entry.name);
  const end = declared.findIndex(
    ({ isOptional, fallback }, at) =>
      isOptional &&
      ((isRecursive && !SETTING.test(fallback?.text ?? '')) ||
        [...uses[at].parts.keys()].some((part) => part[0] === '!')),
  );
  return declared.flatMap((parameter, at) => {
    if (parameter.isOptional && end >= 0 && at >= end) return [];
    applyName(uses[at], parameter.name);
    const guesses = guessesFor(uses[at]).map(({ type, cost }) => ({
      type: { ...type, optional: parameter.isOptional },
      cost,
    }));
    return { ...parameter, guesses };
  });
}

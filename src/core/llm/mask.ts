import type { LanguageId } from '../code/language-ids.ts';
import { codeVocabulary, NAME, type Vocabulary, withoutSigil } from './vocabulary.ts';

const MASK = '$VAR';

// A quote opens before a non-space and not inside a word, and closes after a non-space: no apostrophe does both.
const OPENS = String.raw`(?<![\p{L}\p{N}])`;
// In 'list's the closing quote is also the possessive's, so it stays.
const CLOSES = String.raw`(?:(?=['’]s\b)|['’](?=(?:st|nd|rd|th)?(?![\p{L}\p{N}])))`;
const QUOTED_OR_NAME = new RegExp(
  [
    String.raw`${OPENS}['‘’](?<single>[^\s'‘’](?:[^\n'‘’]{0,98}[^\s'‘’])?)${CLOSES}`,
    '`+(?<ticked>[^`\\n]{1,100})`+',
    String.raw`${OPENS}["“](?<double>[^\n"“”]{0,200})["”]`,
    NAME,
  ].join('|'),
  'gu',
);

/** In an expression: a string, a member of something else, or a name with the `this` that may own it. */
const EXPRESSION_PART = new RegExp(
  String.raw`"[^"]*"|'[^']*'|(?<owner>\$?(?:this|self)(?:\.|->))?(?<name>${NAME})|(?:(?<!\.)\.|->|::)${NAME}`,
  'gu',
);
const TWO_WORDS = /[\p{L}\p{N}],? +\p{L}/u;
const CALLED_LITERAL = /\b(?:letters?|characters?|chars?|literal|word|symbol|key|prefix|suffix) $/i;
const LINK = '(?:-|–|, | to | through | and | or )';
const QUOTED_NEIGHBOURS = [new RegExp(`['‘\`](.)['’\`]${LINK}$`), new RegExp(`^${LINK}['‘\`](.)['’\`]`)];

/** For a text that is both a variable and a literal of the code: "the letter 'a'" and "'a' to 'z'" mean the literal. */
function readsAsLiteral(before: string, after: string, { variables, literals }: Vocabulary): boolean {
  const neighbours = [QUOTED_NEIGHBOURS[0].exec(before)?.[1], QUOTED_NEIGHBOURS[1].exec(after)?.[1]];
  return CALLED_LITERAL.test(before) || neighbours.some((text) => text && literals.has(text) && !variables.has(text));
}

/** Whether a name is spelled as no word is: `maxLength`, `start_at`, `$total`, or `text1` beside a `text2`. */
function cannotBeWord(name: string, { variables }: Vocabulary): boolean {
  if (/\p{Ll}\p{Lu}|[_$@]/u.test(name)) return true;
  const stem = /^(\D+)\d$/.exec(name)?.[1];
  return stem !== undefined && [0, 1, 2, 3].some((digit) => stem + digit !== name && variables.has(stem + digit));
}

function maskExpression(expression: string, { variables }: Vocabulary): string {
  return expression.replace(EXPRESSION_PART, (part, owner?: string, name?: string) =>
    name !== undefined && (variables.has(withoutSigil(name)) || (owner && !expression.includes(`${part}(`)))
      ? MASK
      : part,
  );
}

/**
 * Replaces each variable name in an explanation, with its quotes, by `$VAR` (Yoshioka, 2024). A name is masked where
 * the code has such a variable and the explanation quotes it, or spells it as no ordinary word is spelled.
 */
export async function maskExplanation(explanation: string, code: string, language?: LanguageId): Promise<string> {
  const vocabulary = await codeVocabulary(code, language);
  const { variables, literals } = vocabulary;
  return explanation.replace(
    QUOTED_OR_NAME,
    (whole, single: string | undefined, ticked: string | undefined, double: string | undefined, at: number) => {
      const quoted = single ?? ticked ?? double;
      if (quoted === undefined)
        return variables.has(withoutSigil(whole)) && cannotBeWord(whole, vocabulary) ? MASK : whole;

      const isVariable = variables.has(withoutSigil(quoted));
      if (double !== undefined) return isVariable && !literals.has(quoted) ? MASK : whole;
      if (literals.has(quoted)) {
        const before = explanation.slice(Math.max(0, at - 20), at);
        const after = explanation.slice(at + whole.length, at + whole.length + 20);
        return isVariable && !readsAsLiteral(before, after, vocabulary) ? MASK : whole;
      }
      if (TWO_WORDS.test(quoted.replace(/\(.*\)|\[.*\]/, ''))) return whole;
      const masked = maskExpression(quoted, vocabulary);
      return masked === quoted ? whole : masked;
    },
  );
}

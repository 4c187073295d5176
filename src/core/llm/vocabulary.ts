import type { LanguageId } from '../code/language-ids.ts';
import { TooHardToParse, withFragmentTree } from '../code/parse.ts';
import { variableNames } from '../code/variables.ts';

/** What an explanation may quote from its code. */
export interface Vocabulary {
  /** Without sigils. */
  readonly variables: ReadonlySet<string>;
  /** The contents of string and character literals. */
  readonly literals: ReadonlySet<string>;
}

export const NAME = String.raw`[$@]?[\p{L}_][\p{L}\p{M}\p{N}_$]*`;

export const withoutSigil = (name: string): string => name.replace(/^[$@]/, '');

const LEXEME = new RegExp(
  [
    String.raw`//.*|(?<!\S)# .*|\d\w*`,
    String.raw`(?<quote>["'])(?<literal>(?:\\.|[^\\\n]){0,200}?)\k<quote>`,
    String.raw`(?<member>(?<!this|self)\.)?(?<name>${NAME})(?<call> ?\()?`,
  ].join('|'),
  'gu',
);

/** The values, types and keywords that explanations put in quotes, in any language. */
const NOT_A_VARIABLE = new RegExp(
  `^(?:${[
    'true|false|null|NULL|nil|nullptr|undefined|this|self|void|return|if|else|for|while|new|throw',
    'bool|boolean|byte|char|short|int|long|float|double|unsigned',
    String.raw`\p{Lu}.*\p{Ll}.*`,
  ].join('|')})$`,
  'u',
);

function lexicalVocabulary(code: string): Vocabulary {
  const [variables, literals] = [new Set<string>(), new Set<string>()];
  for (const { groups = {} } of code.matchAll(LEXEME)) {
    const { literal, member, name, call } = groups;
    if (literal !== undefined) literals.add(literal);
    if (name && !member && !call && !NOT_A_VARIABLE.test(name)) variables.add(withoutSigil(name));
  }
  return { variables, literals };
}

async function parses(code: string, language: LanguageId): Promise<boolean> {
  try {
    return await withFragmentTree(code, language, ({ rootNode }) => !rootNode.hasError);
  } catch (error) {
    if (error instanceof TooHardToParse) return false;
    throw error;
  }
}

/** From the parse. Where there is none or it has errors, also every name that is not called and not a type's. */
export async function codeVocabulary(code: string, language?: LanguageId): Promise<Vocabulary> {
  const lexical = lexicalVocabulary(code);
  if (!language) return lexical;
  const parsed = new Set(await variableNames(code, language));
  const addsNames = [...lexical.variables].some((name) => !parsed.has(name));
  if (!addsNames || (await parses(code, language))) return { ...lexical, variables: parsed };
  return { ...lexical, variables: new Set([...parsed, ...lexical.variables]) };
}

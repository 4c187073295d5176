import { Language, Parser, type Tree } from 'web-tree-sitter';
import { Fault } from '../fault.ts';
import type { LanguageId } from './language-ids.ts';
import { LANGUAGES } from './languages.ts';
import { Kind, tokenize } from './tokens.ts';

const MAX_LENGTH = 5_000_000;
const MAX_NESTING = 1000;
/** Real code parses a hundred times faster. Error recovery on some junk takes quadratic time. */
const PATIENCE = { baseMs: 5000, msPerCharacter: 0.01 };

/** Code past a limit of the parser. It can still be compared and explained as text. */
export class TooHardToParse extends Fault {
  constructor(cause: string) {
    super(cause, 'Split it up, or leave it out if it is generated.');
  }
}

function nestsTooDeeply(code: string, language: LanguageId): boolean {
  const exceeds = (count: number, unitAt: (index: number) => number) => {
    for (let index = 0, depth = 0; index < count; index++) {
      const unit = unitAt(index);
      if ((unit === 40 || unit === 91 || unit === 123) && ++depth > MAX_NESTING) return true;
      if ((unit === 41 || unit === 93 || unit === 125) && depth > 0) depth--;
    }
    return false;
  };
  // Only where the bare text is too deep is it worth leaving out strings and comments.
  if (!exceeds(code.length, (index) => code.charCodeAt(index))) return false;
  const { count, kind, start } = tokenize(code, language);
  return exceeds(count, (index) => (kind[index] === Kind.symbol ? code.charCodeAt(start[index]) : 0));
}

let runtime: Promise<void> | undefined;
const parsers = new Map<URL, Promise<Parser>>();

async function loadParser(grammar: URL): Promise<Parser> {
  try {
    runtime ??= Parser.init();
    await runtime;
    return new Parser().setLanguage(await Language.load(grammar));
  } catch (cause) {
    if (parsers.size === 1) runtime = undefined;
    parsers.delete(grammar);
    throw new Fault('The grammar for this language did not load.', 'Check the connection and try again.', { cause });
  }
}

/**
 * Parses the code, loading the grammar on first use. The tree is freed when `read` returns, so keep no node of it.
 * Throws `TooHardToParse` past the limits of length, nesting and time.
 */
export async function withTree<T>(code: string, language: LanguageId, read: (tree: Tree) => T): Promise<T> {
  if (code.length > MAX_LENGTH)
    throw new TooHardToParse('The code is longer than the 5 million characters that can be parsed.');
  if (nestsTooDeeply(code, language)) throw new TooHardToParse('The code nests brackets more than 1,000 deep.');
  const { embedded, grammar: plain } = LANGUAGES[language];
  const grammar = embedded?.tag.test(code) ? embedded.grammar : plain;
  const loading = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, loading);
  const parser = await loading;
  const deadline = performance.now() + PATIENCE.baseMs + PATIENCE.msPerCharacter * code.length;
  const tree = parser.parse(code, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) {
    parser.reset();
    throw new TooHardToParse('The code takes too long to parse.');
  }
  try {
    return read(tree);
  } finally {
    tree.delete();
  }
}

const CLASS_HEAD = 'class _ {\n';

/** As `withTree`, for code that may be a member cut from its class. `shift` is where the code starts in the tree. */
export async function withFragmentTree<T>(
  code: string,
  language: LanguageId,
  read: (tree: Tree, shift: number) => T,
): Promise<T> {
  const plain = await withTree(code, language, (tree) => ({ value: read(tree, 0), isBroken: tree.rootNode.hasError }));
  if (!plain.isBroken || !LANGUAGES[language].hasBareMembers) return plain.value;
  return withTree(`${CLASS_HEAD}${code}\n}`, language, (tree) =>
    tree.rootNode.hasError ? plain.value : read(tree, CLASS_HEAD.length),
  );
}

/** For `.catch`: gives `fallback` for code past the parser's limits, and passes other errors on. */
export function ifTooHard<T>(fallback: (reason: string) => T): (error: unknown) => T {
  return (error) => {
    if (error instanceof TooHardToParse) return fallback(error.message);
    throw error;
  };
}

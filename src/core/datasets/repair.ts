import type { LanguageId } from '../code/language-ids.ts';
import { ifTooHard, withFragmentTree } from '../code/parse.ts';

const PLAIN: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '--',
  '−': '-',
  '…': '...',
};
const DAMAGE = `[${Object.keys(PLAIN).join('')}\\0\\u200b]|\\x1b\\[[\\d;]*m`;
const ANY_DAMAGE = new RegExp(DAMAGE);
const PROSE_OR_DAMAGE = new RegExp(`(//.*|# .*|^[ \\t]*/?\\*[* ].*|"(?:\\\\.|[^"\\\\\\n]){0,500}")|${DAMAGE}`, 'gm');

/**
 * Undoes what word processors and terminals do to code: curly quotes, dashes, invisible spaces and colour codes.
 * Such characters can be meant, so code changes only where it parses afterwards and did not before.
 */
export async function repaired(code: string, language: LanguageId | undefined): Promise<string> {
  if (!language || !ANY_DAMAGE.test(code)) return code;
  const plain = code.replace(PROSE_OR_DAMAGE, (match, prose) => prose ?? PLAIN[match] ?? '');
  const parses = (text: string) =>
    withFragmentTree(text, language, (tree) => !tree.rootNode.hasError).catch(ifTooHard(() => false));
  return plain !== code && !(await parses(code)) && (await parses(plain)) ? plain : code;
}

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
const SIGNS = [...Object.keys(PLAIN), '\0', '\u200b', '\x1b'];
const DAMAGE = `\\x1b\\[[\\d;]*m|[${SIGNS.join('')}]`;
const PROSE_OR_DAMAGE = new RegExp(`(//.*|# .*|^[ \\t]*/?\\*[* ].*|"(?:\\\\.|[^"\\\\\\n]){0,500}")|${DAMAGE}`, 'gm');

/**
 * Undoes what word processors and terminals do to code: curly quotes, dashes, invisible spaces and colour codes.
 * Such characters can be meant, so code changes only where it parses afterwards and did not before.
 */
export async function repaired(code: string, language: LanguageId | undefined): Promise<string> {
  if (!language || !SIGNS.some((sign) => code.includes(sign))) return code;
  const plain = code.replace(PROSE_OR_DAMAGE, (match, prose) => prose ?? PLAIN[match] ?? '');
  const parses = (text: string) =>
    withFragmentTree(text, language, (tree) => !tree.rootNode.hasError).catch(ifTooHard(() => false));
  return plain !== code && !(await parses(code)) && (await parses(plain)) ? plain : code;
}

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
const SIGNS = [...Object.keys(PLAIN), '\0', '\u200b', '\x1a', '\x1b'];
const DAMAGE = `\\x1b\\[[\\d;]*m|[${SIGNS.join('')}]`;
const PROSE_OR_DAMAGE = new RegExp(`(//.*|# .*|^[ \\t]*/?\\*[* ].*|"(?:\\\\.|[^"\\\\\\n]){0,500}")|${DAMAGE}`, 'gm');

const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t', '"': '"', '\\': '\\' };

const isEscaped = (code: string) => code.includes('\\n') && !code.trim().includes('\n');

/**
 * Undoes what word processors, terminals and database exports do to code: curly quotes, dashes, invisible spaces,
 * colour codes, and line breaks written as a backslash and an n.
 * Such characters can be meant, so code changes only where it parses afterwards and did not before.
 */
export async function repaired(code: string, language: LanguageId | undefined): Promise<string> {
  if (!language || !(isEscaped(code) || SIGNS.some((sign) => code.includes(sign)))) return code;
  const lines = isEscaped(code) ? code.replace(/\\([nrt"\\])/g, (_, letter) => ESCAPES[letter]) : code;
  const plain = lines.replace(PROSE_OR_DAMAGE, (match, prose) => prose ?? PLAIN[match] ?? '');
  const parses = (text: string) =>
    withFragmentTree(text, language, (tree) => !tree.rootNode.hasError).catch(ifTooHard(() => false));
  return plain !== code && !(await parses(code)) && (await parses(plain)) ? plain : code;
}

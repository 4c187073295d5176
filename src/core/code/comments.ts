import type { Node } from 'web-tree-sitter';
import type { Subject } from '../detectors/detector.ts';
import type { LanguageId, Region } from './language-ids.ts';
import { ifTooHard, withFragmentTree } from './parse.ts';
import { tokenize } from './tokens.ts';

const COMMENTS = ['comment', 'line_comment', 'block_comment', 'html_comment'];

interface Removal extends Region {
  readonly replacement?: string;
}

function docstrings(root: Node): Removal[] {
  const isProse = (node: Node) =>
    node.type === 'comment' ||
    (node.type === 'expression_statement' &&
      node.childCount === 1 &&
      /^[ru]?["']/i.test(node.text) &&
      /string$/.test(node.child(0)?.type ?? ''));
  return root
    .descendantsOfType('expression_statement')
    .filter(isProse)
    .map((node) => {
      // A block may not be empty.
      const isAll = !node.nextNamedSibling && node.parent?.type === 'block' && node.parent.namedChildren.every(isProse);
      return { start: node.startIndex, end: node.endIndex, replacement: isAll ? 'pass' : undefined };
    });
}

function commentsByLexicon(code: string, language: LanguageId): Region[] {
  const comments: Region[] = [];
  tokenize(code, language, (start, end) => comments.push({ start, end }));
  return comments;
}

/** The code without comments, Python's docstrings, and the lines that held nothing else. */
export async function stripComments(code: string, language: LanguageId): Promise<string> {
  const removals = await withFragmentTree(code, language, ({ rootNode }, shift) => {
    const comments: Removal[] = rootNode
      .descendantsOfType(COMMENTS)
      .map((node) => ({ start: node.startIndex, end: node.endIndex }));
    return [...comments, ...(language === 'python' ? docstrings(rootNode) : [])]
      .map((removal) => ({ ...removal, start: removal.start - shift, end: removal.end - shift }))
      .sort((first, second) => first.start - second.start);
  }).catch(ifTooHard((): Removal[] => commentsByLexicon(code, language)));
  const kept: string[] = [];
  let position = 0;
  let isLineEmpty = true;
  for (const { start, end: nodeEnd, replacement } of removals) {
    if (start < position) continue;
    // Some grammars count the line break as part of the comment.
    const end = start + code.slice(start, nodeEnd).trimEnd().length;
    let blankFrom = start;
    while (blankFrom > position && /[ \t]/.test(code[blankFrom - 1])) blankFrom--;
    if (blankFrom > position) isLineEmpty = /[\r\n]/.test(code[blankFrom - 1]);
    const lineEnd = /[ \t]*(?:\r\n?|\n|$)/y;
    lineEnd.lastIndex = end;
    if (replacement) {
      kept.push(code.slice(position, start), replacement);
      [position, isLineEmpty] = [end, false];
    } else if (lineEnd.test(code)) {
      kept.push(code.slice(position, blankFrom));
      position = isLineEmpty ? lineEnd.lastIndex : end;
    } else {
      // Without a space, the tokens on either side could join.
      kept.push(code.slice(position, start), blankFrom === start && !isLineEmpty && /\S/.test(code[end]) ? ' ' : '');
      position = (blankFrom < start || isLineEmpty) && code[end] === ' ' ? end + 1 : end;
    }
  }
  return kept.join('') + code.slice(position);
}

/** Without comments, where the language is known. Each file of a folder has its own. */
export async function bareCode({
  code,
  language,
  parts,
}: Pick<Subject, 'code' | 'language' | 'parts'>): Promise<string> {
  if (!parts) return language ? stripComments(code, language) : code;
  const files = parts.map((part) => stripComments(code.slice(part.start, part.end), part.language));
  return (await Promise.all(files)).join('\n');
}

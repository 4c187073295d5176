import type { Node } from 'web-tree-sitter';
import type { LanguageId } from '../code/language-ids.ts';
import { withTree } from '../code/parse.ts';

let latest: { readonly text: string; readonly language: LanguageId; readonly root: Node } | undefined;

/** As `withTree`, for the file around a function. The latest tree is kept, as a file's functions are loaded in a row. */
export async function withFileRoot<T>(text: string, language: LanguageId, read: (root: Node) => T): Promise<T> {
  if (latest?.text === text && latest.language === language) return read(latest.root);
  return withTree(text, language, (tree) => {
    latest?.root.tree.delete();
    latest = { text, language, root: tree.copy().rootNode };
    return read(latest.root);
  });
}

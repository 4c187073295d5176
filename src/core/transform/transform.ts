import { hashText, mix } from '../code/hash.ts';
import { withFragmentTree } from '../code/parse.ts';
import { Fault } from '../fault.ts';
import { seededRandom } from '../random.ts';
import { braceWhile } from './brace-loops.ts';
import type { TransformationId, TransformLanguage } from './catalogue.ts';
import { changeLiteral } from './literals.ts';
import { pythonWhile } from './python-loops.ts';
import { reformat } from './reformat.ts';
import { rename } from './rename.ts';
import { type Change, edited, type Source } from './source.ts';
import { addComment, deleteStatement, insertStatement } from './statements.ts';

function forToWhile(source: Source): Change | undefined {
  for (const loop of source.root.descendantsOfType(['for_statement', 'enhanced_for_statement', 'for_in_statement'])) {
    const edits = (source.language === 'python' ? pythonWhile : braceWhile)(loop, source);
    if (edits) return { edits, summary: 'Turned a for loop into a while loop.' };
  }
  return undefined;
}

/** Each with what it says where it finds nothing to do. */
const CHANGES: Record<TransformationId, readonly [(source: Source) => Change | undefined, string]> = {
  reformat: [reformat, 'There is no layout to change.'],
  comment: [addComment, ''],
  rename: [rename, 'There is no variable that can safely be renamed.'],
  literal: [changeLiteral, 'There is no number, string or truth value to change.'],
  insert: [insertStatement, 'There is no block of statements to add to.'],
  delete: [deleteStatement, 'There is no statement that the rest can do without.'],
  while: [forToWhile, 'There is no for loop that would be sure to do the same as a while loop.'],
};

export interface Transformed {
  readonly code: string;
  readonly summary: string;
}

/** Edits code by its syntax tree. The result parses, and the same code and seed give the same result. */
export async function transform(
  id: TransformationId,
  code: string,
  language: TransformLanguage,
  seed: number,
): Promise<Transformed> {
  const [change, nothingToDo] = CHANGES[id];
  const result = await withFragmentTree(code, language, ({ rootNode }, shift) => {
    if (rootNode.hasError) {
      let broken = rootNode;
      while (!broken.isError && broken.childCount > 0)
        broken = broken.children.find((child) => child.hasError) ?? broken.children[0];
      return new Fault(
        `The code has a syntax error near line ${broken.startPosition.row + 1}.`,
        'Fix it, then try again.',
      );
    }
    // A bare method is parsed inside a class, whose head is blank here and takes no edit.
    const text = '\n'.repeat(shift) + code;
    const made = change({ root: rootNode, text, language, random: seededRandom(mix(hashText(code), seed) >>> 1) });
    if (!made) return new Fault(nothingToDo, 'Write one, or reset the code.');
    const edits = made.edits.filter(({ start }) => start >= shift);
    return { code: edited(text, edits, shift, text.length), summary: made.summary };
  });
  if (result instanceof Fault) throw result;
  if (await withFragmentTree(result.code, language, ({ rootNode }) => rootNode.hasError)) {
    throw new Fault('That change would break this code, so it was not made.', 'Try another.');
  }
  return result;
}

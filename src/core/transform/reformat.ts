import type { Node } from 'web-tree-sitter';
import { BLOCKS, type Change, type Edit, indentAt, type Source } from './source.ts';

/** White space inside these is part of the program. */
const WHOLE = /string|^regex$|^jsx_|^character_literal$/;
const SPACED_OPERATOR = /^(?:[-+*/%<>=]|[-+*/%<>=!]==?|&&|\|\|)$/;
const WITH_OPERATOR = /^(?:binary_|comparison_|augmented_|assignment|variable_declarator)/;

const leavesOf = (node: Node): Node[] =>
  node.childCount === 0 || WHOLE.test(node.type) ? [node] : node.children.flatMap(leavesOf);

const isOperator = (leaf: Node) => SPACED_OPERATOR.test(leaf.type) && WITH_OPERATOR.test(leaf.parent?.type ?? '');

/** A block that follows a head, such as `if (x)`. One that stands alone may need its line break. */
const opensBody = ({ type, parent }: Node) =>
  type === '{' &&
  BLOCKS.includes(parent?.type ?? '') &&
  parent?.previousSibling?.isExtra === false &&
  !BLOCKS.includes(parent.parent?.type ?? '') &&
  !['program', 'switch_case', 'switch_default'].includes(parent.parent?.type ?? '');

/** Switches between two styles: four spaces and spaced operators, or two spaces, tight operators and braces alone. */
export function reformat({ root, text, language }: Source): Change | undefined {
  const leaves = leavesOf(root).filter(({ startIndex, endIndex }) => startIndex < endIndex && endIndex <= text.length);
  const gaps = leaves.slice(1).map((after, at) => {
    const [start, end] = [leaves[at].endIndex, after.startIndex];
    return { before: leaves[at], after, start, end, space: text.slice(start, end) };
  });
  const widthOf = (indent: string) => indent.replaceAll('\t', '    ').length;
  const widths = gaps.flatMap(({ space, end }) => (space.includes('\n') ? widthOf(indentAt(text, end)) : []));
  const isAiry = gaps.some(({ after, space }) => isOperator(after) && space === ' ');
  // Scaling keeps deeper lines deeper, which is all that Python asks.
  const isOnFours = widths.every((width) => width % 4 === 0);
  const tightens = isAiry || (isOnFours && !leaves.some(isOperator));
  const scale = tightens ? (isOnFours ? 0.5 : 1) : isOnFours ? 1 : 2;
  const isMargined = language === 'python' && indentAt(text, root.startIndex) !== '';
  const rescaled = (indent: string) => (isMargined ? indent : ' '.repeat(scale * widthOf(indent)));

  const edits = gaps.flatMap(({ before, after, start, end, space }): Edit[] => {
    if (space.trim() !== '' || text[start - 1] === '\n') return [];
    let insert = space.replace(/(?<=\n)[ \t]*$/, rescaled);
    if (opensBody(after)) insert = tightens ? `\n${rescaled(indentAt(text, start))}` : ' ';
    else if ((isOperator(before) || isOperator(after)) && !space.includes('\n')) {
      // Without a space, `a - -b` would become `a--b`.
      const couldJoin = /^[^\w)\]"'][^\w(["']$/.test(text[start - 1] + text[end]);
      insert = tightens && !couldJoin ? '' : ' ';
    }
    return insert === space ? [] : [{ start, end, insert }];
  });
  return edits.length > 0 ? { edits, summary: 'Changed the spacing and indentation.' } : undefined;
}

import type { Node } from 'web-tree-sitter';
import { childrenOf, FUNCTION_NODES, field } from '../scripts/dialect.ts';

const LOOPS = ['for_statement', 'for_in_statement', 'while_statement', 'do_statement'];
const TESTS = ['if_statement', 'ternary_expression', 'binary_expression'];
const CASES = ['switch_case', 'switch_default'];

/** Adds the probes that harness.ts answers: a step for each call and turn of a loop, and a mark on each branch. */
export class Instrumenter {
  branchCount = 0;

  /** The node's text, with probes. */
  rewrite(root: Node): string {
    // Nodes come outermost first, so at one place closings go in reverse order, before the openings.
    const edits: { at: number; order: number; text: string }[] = [];
    const insert = (at: number, text: string) => edits.push({ at, order: edits.length, text });
    const wrap = (node: Node, before: string, after: string) => {
      insert(node.startIndex, before);
      edits.push({ at: node.endIndex, order: -edits.length, text: after });
    };
    const test = (node: Node | undefined) => {
      const inner = node?.type === 'parenthesized_expression' ? childrenOf(node)[0] : node;
      if (!inner || /^(true|empty_statement|number|;)$/.test(inner.type)) return;
      wrap(inner, ` __test(${this.branchCount}, (`, '))');
      this.branchCount += 2;
    };
    const open = (block: Node, probe: string) => {
      const [first] = childrenOf(block);
      insert(/^['"]use strict/.test(first?.text ?? '') ? first.endIndex : block.startIndex + 1, `;${probe};`);
    };

    for (const node of root.descendantsOfType([...FUNCTION_NODES, ...LOOPS, ...TESTS, ...CASES, 'catch_clause'])) {
      const body = field(node, 'body');
      if (node.type === 'binary_expression') {
        if (['&&', '||'].includes(field(node, 'operator')?.type ?? '')) test(field(node, 'left'));
      } else if (CASES.includes(node.type)) {
        const colon = node.children.find(({ type }) => type === ':');
        if (colon) insert(colon.endIndex, `__take(${this.branchCount++});`);
      } else if (node.type === 'catch_clause' && body) {
        const caught = field(node, 'parameter');
        if (!caught) insert(body.startIndex, '(__error)');
        if (!caught || caught.type === 'identifier') open(body, `__handled(${caught?.text ?? '__error'})`);
      } else {
        test(field(node, 'condition'));
        if (!body) continue;
        if (LOOPS.includes(node.type)) wrap(body, '{__step();', '}');
        else if (body.type === 'statement_block') open(body, '__step()');
        else wrap(body, '(__step(), ', ')');
      }
    }
    const { text: original, startIndex } = root;
    let [text, from] = ['', 0];
    for (const edit of edits.sort((a, b) => a.at - b.at || a.order - b.order)) {
      text += original.slice(from, edit.at - startIndex) + edit.text;
      from = edit.at - startIndex;
    }
    return text + original.slice(from);
  }
}

import type { Node } from 'web-tree-sitter';
import type { Value } from '../values.ts';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', v: '\v', 0: '\0' };

const NUMBER_NODES = ['integer', 'float', 'number'];
const TEXT_NODES = ['string', 'template_string', 'regex_pattern'];

/** The value of a number as Python and JavaScript write it. */
export function numberOf(text: string): bigint | number {
  const digits = text.replaceAll('_', '').replace(/(?<=\d)[nLl]$/, '');
  return /^(\d+|0x[\da-f]+|0b[01]+|0o[0-7]+)$/i.test(digits) ? BigInt(digits) : Number(digits);
}

/** The value of a string as Python and JavaScript write it. */
export function textOf(literal: string): string {
  const [, prefix = '', , body = literal] = /^([a-z]{0,2})("""|'''|["'`])([\s\S]*)\2$/i.exec(literal) ?? [];
  if (/r/i.test(prefix)) return body;
  return body.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, unit, byte, letter) =>
    letter ? (ESCAPES[letter] ?? letter) : String.fromCharCode(Number.parseInt(unit ?? byte, 16)),
  );
}

/** The literals under a node, in source order, less documentation. */
export function constantsOf(root: Node): Value[] {
  return root.descendantsOfType([...NUMBER_NODES, ...TEXT_NODES, 'pair']).flatMap((node): Value[] => {
    if (node.type === 'pair') return node.firstChild?.type === 'property_identifier' ? [node.firstChild.text] : [];
    if (node.type === 'regex_pattern') return [node.text.replaceAll('\\s', ' ')];
    if (TEXT_NODES.includes(node.type)) return node.parent?.type === 'expression_statement' ? [] : [textOf(node.text)];
    const number = numberOf(node.text);
    return [node.previousSibling?.type === '-' && node.parent?.type.startsWith('unary') ? -number : number];
  });
}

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

const DATE_FIELDS: Record<string, string> = {
  Y: '2024',
  y: '24',
  m: '02',
  d: '29',
  H: '13',
  I: '01',
  M: '05',
  S: '09',
  b: 'Feb',
  B: 'February',
  p: 'PM',
};

/** With a date that fits it, where it is a format of dates. */
function withExample(text: string): string[] {
  return /%[YyH]/.test(text) ? [text, text.replace(/%(.)/g, (all, letter) => DATE_FIELDS[letter] ?? all)] : [text];
}

/** The literals under a node, in source order, less documentation. */
export function constantsOf(root: Node): Value[] {
  const dates = /new Date\(|Date\.parse|fromisoformat/.test(root.text) ? ['2024-02-29', '2023-12-31'] : [];
  const literals = root.descendantsOfType([...NUMBER_NODES, ...TEXT_NODES, 'pair']).flatMap((node): Value[] => {
    if (node.type === 'pair') return node.firstChild?.type === 'property_identifier' ? [node.firstChild.text] : [];
    if (node.type === 'regex_pattern') return [node.text.replaceAll('\\s', ' ')];
    if (TEXT_NODES.includes(node.type))
      return node.parent?.type === 'expression_statement' ? [] : withExample(textOf(node.text));
    const number = numberOf(node.text);
    return [node.previousSibling?.type === '-' && node.parent?.type.startsWith('unary') ? -number : number];
  });
  return [...literals, ...dates];
}

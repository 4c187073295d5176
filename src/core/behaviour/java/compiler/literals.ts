import type { Node } from 'web-tree-sitter';
import { beginCall, FOLDING_BUDGET } from '../runtime/machine.ts';
import { parseFloating } from '../runtime/number-parsing.ts';
import { STRING } from '../types/classes.ts';
import { CHAR, DOUBLE, FLOAT, INT, LONG } from '../types/primitives.ts';
import { constantOf, type Expr, type Scope } from './scope.ts';
import { cannotRun, excerpt } from './syntax.ts';

const ESCAPES = new Map(Object.entries({ b: '\b', t: '\t', n: '\n', f: '\f', r: '\r', s: ' ', '\n': '' }));

function unescaped(text: string): string {
  return text.replace(/\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))/gs, (_, hex, octal, letter) => {
    if (letter) return ESCAPES.get(letter) ?? letter;
    return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
  });
}

/** JLS 3.10.6. The line of the closing quotes counts towards the indent even where it is blank. */
function textBlock(source: string): string {
  const lines = source
    .slice(3, -3)
    .split(/\r\n?|\n/)
    .slice(1);
  const indents = lines.filter((line, i) => line.trim() || i === lines.length - 1).map((line) => line.search(/\S|$/));
  const indent = Math.min(...indents);
  return lines.map((line) => line.slice(indent).trimEnd()).join('\n');
}

export function stringLiteral({ text: source }: Node, { unit }: Scope): Expr {
  const text = unescaped(source.startsWith('"""') ? textBlock(source) : source.slice(1, -1));
  unit.constants.push(text);
  return constantOf(STRING, unit.intern(text));
}

export function charLiteral(node: Node, { unit }: Scope): Expr {
  const text = unescaped(node.text.slice(1, -1));
  if (text.length !== 1) cannotRun(`the character ${excerpt(node)}`);
  const code = text.charCodeAt(0);
  unit.constants.push({ kind: 'char', code });
  return constantOf(CHAR, code);
}

export function integerLiteral(node: Node, { unit }: Scope): Expr {
  const isLong = /l$/i.test(node.text);
  const bits = isLong ? 64 : 32;
  const written = BigInt(node.text.replace(/_|l$/gi, '').replace(/^0(?=[0-7]+$)/, '0o'));
  if (written >> BigInt(bits)) cannotRun(`the number ${excerpt(node)}, which is too large for its type`);
  const value = BigInt.asIntN(bits, written);
  unit.constants.push(value);
  return isLong ? constantOf(LONG, value) : constantOf(INT, Number(value));
}

export function floatLiteral(node: Node, { unit }: Scope): Expr {
  const isFloat = /f$/i.test(node.text);
  beginCall(FOLDING_BUDGET);
  const value = parseFloating(node.text.replaceAll('_', ''), isFloat ? 32 : 64);
  unit.constants.push(value);
  return constantOf(isFloat ? FLOAT : DOUBLE, value);
}

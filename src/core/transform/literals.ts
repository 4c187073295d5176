import type { Node } from 'web-tree-sitter';
import { pick } from '../random.ts';
import { type Change, enclosing, replacing, type Source } from './source.ts';

const NUMBERS = ['decimal_integer_literal', 'decimal_floating_point_literal', 'integer', 'float', 'number'];
const OTHERS = ['string', 'string_literal', 'character_literal', 'true', 'false'];
const OPPOSITES: Record<string, string> = { true: 'false', false: 'true', True: 'False', False: 'True' };

/** Undefined for forms that are left alone, such as 0xFF, a docstring or a string with a prefix. */
function another({ type, text, parent }: Node): string | undefined {
  if (NUMBERS.includes(type)) {
    const whole = /^(?:0|[1-9]\d{0,8})(?=$|\.\d|[Lf]$)/.exec(text)?.[0];
    return whole && Number(whole) + 1 + text.slice(whole.length);
  }
  if (type === 'character_literal') return text === "'x'" ? "'y'" : "'x'";
  if (type === 'true' || type === 'false') return OPPOSITES[text];
  const isPlain = /^(["'])(?!\1\1)/.test(text) && parent?.type !== 'expression_statement';
  return isPlain ? `${text.slice(0, -1)}x${text[0]}` : undefined;
}

export function changeLiteral({ root, random }: Source): Change | undefined {
  const literals = root
    .descendantsOfType([...NUMBERS, ...OTHERS])
    .filter(
      (literal) => literal.isNamed && another(literal) && !enclosing(literal, ['switch_label', 'import_statement']),
    );
  if (literals.length === 0) return undefined;
  const literal = pick(literals, random);
  const changed = another(literal) as string;
  return { edits: [replacing(literal, changed)], summary: `Changed ${literal.text} to ${changed}.` };
}

import type { Node } from 'web-tree-sitter';
import { scopeDeclaredBy, variablesIn } from './scopes.ts';
import {
  contains,
  type Edit,
  field,
  indentAt,
  inserting,
  isField,
  nameGiver,
  opensLine,
  partsOf,
  type Source,
} from './source.ts';

interface Plan {
  readonly start: readonly string[];
  readonly condition: string;
  readonly fetch?: string;
  readonly update?: string;
}

const STEP = /^-?[1-9]\d*$/;

/** The loop that a person would write, with the variable as its counter. It fits only where nothing else touches that. */
function countingPlan(loop: Node, source: Source): Plan | undefined {
  const [target, items, body] = ['left', 'right', 'body'].map((name) => field(loop, name));
  if (target.type !== 'identifier' || items.childForFieldName('function')?.text !== 'range') return undefined;
  const bounds = partsOf(field(items, 'arguments'));
  const [first, stop, step = '1'] = bounds.length === 1 ? ['0', bounds[0].text] : bounds.map(({ text }) => text);
  const isPlain = !bounds.some(({ type }) => /splat|keyword|for_in/.test(type)) && !items.text.includes('\n');
  const isWritten = (use: Node) =>
    contains(body, use) &&
    (scopeDeclaredBy(use, source) !== undefined ||
      (isField(use, 'left') && use.parent?.type === 'augmented_assignment'));
  const usesOf = (name: string) => variablesIn(source.root).filter(({ text }) => text === name);
  const isPrivate = usesOf(target.text).every(
    (use) => use.id === target.id || (contains(body, use) && !isWritten(use)),
  );
  const escapes = body.descendantsOfType([
    'continue_statement',
    'lambda',
    'function_definition',
    'generator_expression',
  ]);
  if (!stop || !isPlain || !STEP.test(step) || !isPrivate || escapes.length > 0) return undefined;
  // A range is fixed before the first turn.
  const isFixed = /^\w+$/.test(stop) && !usesOf(stop).some(isWritten);
  const end = isFixed ? stop : nameGiver(source)('end');
  const isDown = step.startsWith('-');
  return {
    start: [`${target.text} = ${first}`, ...(isFixed ? [] : [`${end} = ${stop}`])],
    condition: `${target.text} ${isDown ? '>' : '<'} ${end}`,
    update: `${target.text} ${isDown ? '-' : '+'}= ${step.replace('-', '')}`,
  };
}

function iteratorPlan(loop: Node, source: Source): Plan | undefined {
  if (variablesIn(source.root).some((use) => /^(?:iter|next|object)$/.test(use.text) && scopeDeclaredBy(use, source)))
    return undefined;
  const [rest, end, item] = ['rest', 'end', 'item'].map(nameGiver(source));
  const items = field(loop, 'right');
  return {
    start: [
      `${rest} = iter(${items.type === 'expression_list' ? `(${items.text})` : items.text})`,
      `${end} = object()`,
    ],
    condition: `(${item} := next(${rest}, ${end})) is not ${end}`,
    fetch: `${field(loop, 'left').text} = ${item}`,
  };
}

/** A Python for loop as a while loop. Undefined where that might not do the same. */
export function pythonWhile(loop: Node, source: Source): Edit[] | undefined {
  const plan = countingPlan(loop, source) ?? iteratorPlan(loop, source);
  if (!plan || loop.child(0)?.type === 'async') return undefined;
  const body = field(loop, 'body');
  const [first] = partsOf(body);
  const separator = opensLine(source, first) ? `\n${indentAt(source.text, first.startIndex)}` : '; ';
  const head = [...plan.start, `while ${plan.condition}`].join(`\n${indentAt(source.text, loop.startIndex)}`);
  const last = separator === '; ' ? (partsOf(body).at(-1) as Node) : body;
  return [
    { start: loop.startIndex, end: field(loop, 'right').endIndex, insert: head },
    ...(plan.fetch ? [inserting(first.startIndex, plan.fetch + separator)] : []),
    ...(plan.update ? [inserting(last.endIndex, separator + plan.update)] : []),
  ];
}

import { withTree } from '../../src/core/code/parse.ts';
import { pick as pickOne } from '../../src/core/random.ts';

// Disguises Java programs as people who copy in contests do. The copies parse, but need not run.

const NAMES =
  'a b c d i j k l m n p q r s t x y z ans res cnt sum arr tmp idx val cur num len size flag min max count temp'.split(
    ' ',
  );
const FLIPPED = { '<': '>', '>': '<', '<=': '>=', '>=': '<=', '==': '==', '!=': '!=', '+': '+', '*': '*', '&&': '&&' };
const SIMPLE = ['expression_statement', 'local_variable_declaration'];
const field = (node, name) => node.childForFieldName(name)?.text ?? '';

/** Replaces each node of the given types for which `change` gives a text, outermost first. */
function rewrite(code, types, change) {
  return withTree(code, 'java', ({ rootNode }) => {
    let result = '';
    let position = 0;
    for (const node of rootNode.descendantsOfType(types)) {
      const text = node.startIndex >= position ? change(node) : undefined;
      if (typeof text !== 'string') continue;
      result += code.slice(position, node.startIndex) + text;
      position = node.endIndex;
    }
    return result + code.slice(position);
  });
}

const nodesOf = (code, types, read) =>
  withTree(code, 'java', ({ rootNode }) => rootNode.descendantsOfType(types).map(read));

/** `effort` runs from 0 to 1. `donor` is the copier's own solution, whose helpers and habits end up in the copy. */
export async function disguise(original, donor, effort, random) {
  const sometimes = (rate) => random() < rate * effort;
  const pick = (items) => pickOne(items, random);
  const habits = await nodesOf(donor, SIMPLE, (node) => node.text);
  const helpers = (await nodesOf(donor, ['method_declaration'], (node) => node.text)).filter(
    (text) => !/\b(main|solve|run)\(/.test(text),
  );
  const declared = await nodesOf(
    original,
    ['variable_declarator', 'formal_parameter', 'method_declaration', 'class_declaration'],
    (node) => field(node, 'name'),
  );
  const free = NAMES.filter((name) => !declared.includes(name));
  const renameRate = random() < 0.7 ? 2 : 0.5;
  const newName = (index) => free.splice(Math.floor(random() * free.length), 1)[0] ?? `v${index}`;
  const renames = new Map(
    [...new Set(declared)]
      .filter((name) => name !== 'main' && sometimes(renameRate))
      .map((name, index) => [name, newName(index)]),
  );
  const widens = sometimes(0.4);
  const steps = [
    [['identifier', 'type_identifier'], (node) => renames.get(node.text)],
    [['integral_type'], () => widens && 'long'],
    [['string_literal'], () => sometimes(0.5) && `"${pick(NAMES)}"`],
    [
      ['update_expression'],
      (node) =>
        node.text.endsWith('++') &&
        sometimes(0.4) &&
        pick([`${node.text.slice(0, -2)} += 1`, `++${node.text.slice(0, -2)}`]),
    ],
    [
      ['assignment_expression'],
      (node) =>
        field(node, 'operator') === '+=' &&
        sometimes(0.4) &&
        `${field(node, 'left')} = ${field(node, 'left')} + ${field(node, 'right')}`,
    ],
    [
      ['binary_expression'],
      (node) =>
        field(node, 'operator') in FLIPPED &&
        sometimes(0.15) &&
        `${field(node, 'right')} ${FLIPPED[field(node, 'operator')]} ${field(node, 'left')}`,
    ],
    [
      ['for_statement'],
      (node) =>
        field(node, 'init').endsWith(';') &&
        sometimes(0.4) &&
        `{ ${field(node, 'init')} while (${field(node, 'condition') || 'true'}) { ${field(node, 'body')} ${field(node, 'update')}; } }`,
    ],
    [
      ['if_statement'],
      (node) =>
        field(node, 'alternative') && sometimes(0.3)
          ? `if (!${field(node, 'condition')}) { ${field(node, 'alternative')} } else ${field(node, 'consequence')}`
          : undefined,
    ],
    [
      ['variable_declarator'],
      (node) =>
        field(node, 'value') && node.parent.type === SIMPLE[1] && !node.nextNamedSibling && sometimes(0.2)
          ? `${field(node, 'name')}; ${node.text}`
          : undefined,
    ],
    [
      SIMPLE,
      (node) =>
        node.parent.type === 'block' && sometimes(0.3) && pick(['', pick(habits), `${node.text}\n${pick(habits)}`]),
    ],
    [
      ['block', 'class_body'],
      (node) => {
        if (!sometimes(0.4)) return undefined;
        const members = node.namedChildren.map(({ text }) => text);
        members.splice(
          Math.floor(random() * members.length),
          0,
          ...members.splice(Math.floor(random() * members.length), 1),
        );
        return `{\n${members.join('\n')}\n}`;
      },
    ],
    [['class_body'], (node) => sometimes(0.8) && `${node.text.slice(0, -1)}\n${helpers.join('\n')}\n}`],
  ];
  let code = original;
  for (const [types, change] of steps) code = await rewrite(code, types, change);
  return code;
}

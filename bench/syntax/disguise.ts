import { withTree } from '../../src/core/code/parse.ts';
import { pick } from '../../src/core/random.ts';
import { DIALECTS, field } from './dialects.ts';

// Disguises programs as people who copy in contests do. The copies parse, but need not run.

const NAMES =
  'a b c d i j k l m n p q r s t x y z ans res cnt sum arr tmp idx val cur num size flag best count temp'.split(' ');
const FLIPPED = { '<': '>', '>': '<', '<=': '>=', '>=': '<=', '==': '==', '!=': '!=', '+': '+', '*': '*', '&&': '&&' };

const flipped = (node) =>
  field(node, 'operator') in FLIPPED &&
  `${field(node, 'right')} ${FLIPPED[field(node, 'operator')]} ${field(node, 'left')}`;

const spelledOut = (node) =>
  field(node, 'operator') === '+=' && `${field(node, 'left')} = ${field(node, 'left')} + ${field(node, 'right')}`;

/** Replaces each node of the given types for which `change` gives a text, outermost first. */
function rewrite(code, language, types, change) {
  return withTree(code, language, ({ rootNode }) => {
    let result = '';
    let position = 0;
    for (const node of rootNode.descendantsOfType(types)) {
      const text = node.startIndex >= position && change(node);
      if (!text) continue;
      result += code.slice(position, node.startIndex) + text;
      position = node.endIndex;
    }
    return result + code.slice(position);
  });
}

/** `effort` runs from 0 to 1. `donor` is the copier's own solution, whose statements and helpers end up in the copy. */
export async function disguise({ code: original, language }, donor, effort, random) {
  const dialect = DIALECTS[language];
  const sometimes = (rate) => random() < rate * effort;
  const takeOne = (items) => items.splice(Math.floor(random() * items.length), 1)[0];
  const textsOf = (code, find) => withTree(code, language, ({ rootNode }) => find(rootNode).map((it) => it.text ?? it));
  const noise = await textsOf(donor, (root) => root.descendantsOfType(dialect.simple));
  const declared = await textsOf(original, (root) =>
    root
      .descendantsOfType(dialect.declarations)
      .flatMap((node) => dialect.declared(node).match(/^\w+|(?<=, ?)\w+/g) ?? []),
  );
  const free = NAMES.filter((name) => !declared.includes(name));
  const renameRate = random() < 0.7 ? 2 : 0.5;
  const renames = new Map(
    [...new Set(declared)]
      .filter((name) => name !== 'main' && sometimes(renameRate))
      .map((name, index) => [name, takeOne(free) ?? `v${index}`]),
  );
  const padded = (node) => {
    const other = pick(noise, random) ?? node.text;
    return dialect.blocks.includes(node.parent.type) && dialect.join(node, pick([[other], [node.text, other]], random));
  };
  const shuffled = (node) => {
    const members = node.namedChildren.map(({ text }) => text);
    members.splice(Math.floor(random() * members.length), 0, takeOne(members));
    const text = node.namedChildCount > 1 && dialect.join(node.firstNamedChild, members);
    return text && (node.text.startsWith('{') ? `{\n${text}\n}` : text);
  };
  const incremented = ({ text }) =>
    text.endsWith('++') && pick([`${text.slice(0, -2)} += 1`, `++${text.slice(0, -2)}`], random);
  const steps = [
    [['identifier', 'type_identifier'], Infinity, ({ text }) => renames.get(text)],
    [['update_expression'], 0.4, incremented],
    [dialect.assignment, 0.4, spelledOut],
    [dialect.binary, 0.15, flipped],
    ...dialect.rewrites,
    [dialect.simple, 0.3, padded],
    [dialect.blocks, 0.4, shuffled],
  ];
  let code = original;
  for (const [pattern, replacement] of dialect.habits) if (sometimes(0.5)) code = code.replace(pattern, replacement);
  for (const [types, rate, change] of steps) {
    code = await rewrite(code, language, types, (node) => sometimes(rate) && change(node));
  }
  return sometimes(0.8) ? dialect.pack(code, (await textsOf(donor, dialect.baggage)).join('\n')) : code;
}

import type { Node } from 'web-tree-sitter';
import type { Region } from '../../code/language-ids.ts';
import { childrenOf, hasModifier, nameOf, part } from './compiler/syntax.ts';
import { isClassDeclaration, type UserClass } from './compiler/user-class.ts';

/** A method that could be the entry point. */
export interface Entry {
  readonly label: string;
  readonly owner: UserClass;
  readonly node: Node;
}

const READS_INPUT = /\bSystem\s*\.\s*in\b|\bFile(Reader|InputStream)?\s*\(|\bargs\s*\[/;
const OBJECT_METHODS = /^(toString|equals|hashCode|compareTo)$/;
const SETTER = /\bvoid set[A-Z]\w*\([^,)]*\)/;

const parametersOf = (node: Node) => childrenOf(part(node, 'parameters'));
const holds = (node: Node, region?: Region) =>
  !region || (node.endIndex > region.start && node.startIndex < region.end);

function methodsIn(owner: UserClass, region?: Region): Omit<Entry, 'label'>[] {
  return owner.nodes
    .filter((node) => holds(node, region))
    .flatMap((node) => {
      if (isClassDeclaration(node)) return methodsIn(owner.memberClass(nameOf(node)) as UserClass, region);
      const isWhole = !region || node.endIndex <= region.end;
      return isWhole && node.type === 'method_declaration' && node.childForFieldName('body') ? { owner, node } : [];
    });
}

/** The methods within `region`, each labelled with as much as tells it from the others. */
export function entriesOf(file: UserClass, region?: Region): Entry[] {
  const methods = methodsIn(file, region);
  const owners = new Map<string, UserClass[]>();
  for (const { owner, node } of methods) owners.set(nameOf(node), [...(owners.get(nameOf(node)) ?? []), owner]);
  return methods.map(({ owner, node }) => {
    const namesakes = owners.get(nameOf(node)) as UserClass[];
    const prefix = owner.name && namesakes.some((other) => other !== owner) ? `${owner.name}.` : '';
    const types = parametersOf(node).map(({ text }) => text.replace(/\s*\w+$/, ''));
    const suffix = namesakes.filter((other) => other === owner).length > 1 ? `(${types.join(', ')})` : '';
    return { owner, node, label: prefix + nameOf(node) + suffix };
  });
}

/** The name and the number of arguments of each call in a method. A method reference fits any number. */
function callsIn(node: Node): string[] {
  return node
    .descendantsOfType(['method_invocation', 'method_reference'])
    .map((call) =>
      call.type === 'method_reference'
        ? (call.lastChild as Node).text
        : `${nameOf(call)}/${childrenOf(part(call, 'arguments')).length}`,
    );
}

/**
 * The method that no other calls; of several, the last of those most like a function. A `main` or a test only shows
 * how the others are used, unless the program reads its input.
 */
export function rootOf(entries: readonly Entry[], file: Node): Entry {
  if (entries.length === 1) return entries[0];
  const isMain = ({ node }: Entry) => nameOf(node) === 'main';
  const main = entries.find(isMain);
  if (main && READS_INPUT.test(file.text)) return main;
  const isFunction = (entry: Entry) => !isMain(entry) && parametersOf(entry.node).length > 0;
  const callers = new Map<string, Entry[]>();
  for (const entry of entries.filter(isFunction))
    for (const call of new Set(callsIn(entry.node))) callers.set(call, [...(callers.get(call) ?? []), entry]);
  const rank = (entry: Entry) => {
    const { node } = entry;
    const calls = [nameOf(node), `${nameOf(node)}/${parametersOf(node).length}`];
    const isCalled = calls.some((call) => callers.get(call)?.some((caller) => caller !== entry));
    const merits = [
      isFunction(entry) && !OBJECT_METHODS.test(nameOf(node)) && !SETTER.test(node.text),
      !isCalled,
      !hasModifier(node, 'private'),
      hasModifier(node, 'public'),
    ];
    return merits.reduce((sum, merit) => 2 * sum + Number(merit), 0);
  };
  return entries.reduce((best, entry) => (rank(entry) >= rank(best) ? entry : best));
}

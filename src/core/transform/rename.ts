import type { Node } from 'web-tree-sitter';
import { pick } from '../random.ts';
import { scopeDeclaredBy, variablesIn } from './scopes.ts';
import { type Change, enclosing, isField, nameGiver, replacing, type Source } from './source.ts';

const NEW_NAMES = 'acc data cur val tmp res num elem pos aux item bound arg mark cell part'.split(' ');
/** These reach variables by their names as text. */
const REFLECTION = ['eval', 'exec', 'locals', 'vars'];
const NAME_MATTERS = ['global_statement', 'import_statement', 'import_from_statement', 'switch_label', 'case_pattern'];

/** Whether the spelling of the name counts here, as in Python's `f(name=1)` and `f"{name=}"`. */
const isSpelledOut = (use: Node) =>
  enclosing(use, NAME_MATTERS) !== undefined ||
  (isField(use, 'name') && /^(?:keyword_argument|function_|class_|jsx_)/.test(use.parent?.type ?? '')) ||
  enclosing(use, ['interpolation'])?.children.some(({ type }) => type === '=') === true;

/** A name is changed everywhere or not at all: only where each use is of a variable that the code itself declares. */
export function rename(source: Source): Change | undefined {
  const usesByName = new Map<string, Node[]>();
  for (const use of variablesIn(source.root)) usesByName.set(use.text, [...(usesByName.get(use.text) ?? []), use]);
  if (REFLECTION.some((name) => usesByName.has(name))) return undefined;
  const giveName = nameGiver(source);
  let unused = NEW_NAMES.filter((name) => !usesByName.has(name));
  const renamed = [...usesByName].flatMap(([name, uses]) => {
    const scopes = uses.flatMap((use) => scopeDeclaredBy(use, source) ?? []);
    const isOwn = ({ startIndex }: Node) => scopes.some(({ start, end }) => start <= startIndex && startIndex < end);
    if (['self', 'cls', '_'].includes(name) || !uses.every(isOwn) || uses.some(isSpelledOut)) return [];
    const wish = pick(unused, source.random) ?? 'v';
    unused = unused.filter((other) => other !== wish);
    return [{ name, uses, newName: giveName(wish) }];
  });
  if (renamed.length === 0) return undefined;
  const examples = renamed.slice(0, 4).map(({ name, newName }) => `${name} to ${newName}`);
  return {
    edits: renamed.flatMap(({ name, uses, newName }) =>
      uses.map((use) => replacing(use, use.type.startsWith('shorthand') ? `${name}: ${newName}` : newName)),
    ),
    summary: `Renamed ${examples.join(', ')}${renamed.length > examples.length ? ', and more' : ''}.`,
  };
}

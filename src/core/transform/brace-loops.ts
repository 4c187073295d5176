import type { Node } from 'web-tree-sitter';
import { LANGUAGES } from '../code/languages.ts';
import { variablesIn } from './scopes.ts';
import {
  BLOCKS,
  contains,
  type Edit,
  edited,
  enclosing,
  field,
  indentAt,
  isField,
  nameGiver,
  partsOf,
  replacing,
  type Source,
} from './source.ts';

const LOOPS = ['for_statement', 'enhanced_for_statement', 'for_in_statement', 'while_statement', 'do_statement'];

/** A while loop's parts, as statements: `start; while (condition) { fetch; body; update }`. */
interface Plan {
  readonly start: readonly string[];
  readonly condition: string;
  readonly fetch: readonly string[];
  readonly update: readonly string[];
  /** Set where what `start` declares would clash with a name outside the loop. */
  readonly needsBlock?: boolean;
}

const asStatement = ({ text }: Node) => (text.endsWith(';') ? text : `${text};`);

const declaredIn = (node: Node) =>
  node.descendantsOfType('variable_declarator').flatMap((each) => variablesIn(field(each, 'name')));

function countingPlan(loop: Node, { root, language }: Source): Plan | undefined {
  const parts = (...names: string[]) =>
    names.flatMap((name) => loop.childrenForFieldName(name)).filter((part) => part.isNamed && part.text !== ';');
  const [start, update, body] = [parts('init', 'initializer'), parts('update', 'increment'), field(loop, 'body')];
  const own = new Set(start.flatMap(declaredIn).map(({ text }) => text));
  const shadowing = new Set(declaredIn(body).map(({ text }) => text));
  if (update.flatMap(variablesIn).some(({ text }) => shadowing.has(text))) return undefined;
  // In JavaScript, each turn of a for loop has variables of its own, which a closure can tell.
  const closures = language === 'javascript' ? loop.descendantsOfType([...LANGUAGES.javascript.functions]) : [];
  if (closures.flatMap(variablesIn).some(({ text }) => own.has(text))) return undefined;
  return {
    start: start.map(asStatement),
    condition: parts('condition')[0]?.text ?? 'true',
    fetch: [],
    update: update.map(asStatement),
    needsBlock: variablesIn(root).some((use) => own.has(use.text) && !contains(loop, use)),
  };
}

function javaEachPlan(loop: Node, source: Source): Plan | undefined {
  const giveName = nameGiver(source);
  const [items, name] = [field(loop, 'value'), field(loop, 'name')];
  const variable = `${field(loop, 'type').text} ${name.text}${loop.childForFieldName('dimensions')?.text ?? ''}`;
  // Arrays and collections are walked differently, so the code must show which this is.
  const declarations = variablesIn(source.root)
    .filter((use) => use.text === items.text && isField(use, 'name'))
    .map(({ parent }) => (parent?.type === 'variable_declarator' ? parent.parent : parent)?.text.split('=')[0] ?? '');
  const isArray = (declaration: string) => /\]\s*\w*\s*$|\.\.\./.test(declaration);
  if (
    /\.(?:toCharArray\(\)|split\(.*\))$/.test(items.text) ||
    (declarations.length > 0 && declarations.every(isArray))
  ) {
    const [array, index] = [giveName('array'), giveName('index')];
    return {
      start: [`var ${array} = ${items.text};`, `int ${index} = 0;`],
      condition: `${index} < ${array}.length`,
      fetch: [`${variable} = ${array}[${index}++];`],
      update: [],
    };
  }
  const isIterable = declarations.length > 0 && declarations.every((each) => />\s*\w+\s*$/.test(each));
  if (!isIterable && !/\.(?:keySet|entrySet)\(\)$/.test(items.text)) return undefined;
  const rest = giveName('rest');
  return {
    start: [`var ${rest} = ${items.text}.iterator();`],
    condition: `${rest}.hasNext()`,
    fetch: [`${variable} = ${rest}.next();`],
    update: [],
  };
}

function scriptEachPlan(loop: Node, source: Source): Plan | undefined {
  const [kind, target] = [loop.childForFieldName('kind'), field(loop, 'left')];
  const shadowing = new Set(declaredIn(field(loop, 'body')).map(({ text }) => text));
  if (!kind || field(loop, 'operator').text !== 'of' || loop.child(1)?.type === 'await') return undefined;
  if (variablesIn(target).some(({ text }) => shadowing.has(text))) return undefined;
  const giveName = nameGiver(source);
  const [rest, next, items] = [giveName('rest'), giveName('next'), field(loop, 'right')];
  const iterable = items.type === 'identifier' ? items.text : `(${items.text})`;
  return {
    start: [`const ${rest} = ${iterable}[Symbol.iterator]();`, `let ${next};`],
    condition: `!(${next} = ${rest}.next()).done`,
    fetch: [`${kind.text} ${target.text} = ${next}.value;`],
    update: [],
  };
}

/** Whether the statement after this one would be out of reach, which Java refuses. Undefined where that is hard to say. */
function alwaysJumps(statement: Node | undefined): boolean | undefined {
  if (!statement) return false;
  if (/^(?:return|throw|break|continue)_/.test(statement.type)) return true;
  if (BLOCKS.includes(statement.type)) return alwaysJumps(partsOf(statement).at(-1));
  if (statement.type !== 'if_statement') return /^(?:try|switch|labeled)_/.test(statement.type) ? undefined : false;
  const branches = ['consequence', 'alternative'].map((name) =>
    alwaysJumps(statement.childForFieldName(name) ?? undefined),
  );
  return branches.includes(false) ? false : branches[0] && branches[1];
}

const PLANS: Record<string, typeof countingPlan> = {
  for_statement: countingPlan,
  enhanced_for_statement: javaEachPlan,
  for_in_statement: scriptEachPlan,
};

/** A for loop of Java or JavaScript as a while loop. Undefined where that might not do the same. */
export function braceWhile(loop: Node, source: Source): Edit[] | undefined {
  const { text, language } = source;
  const plan = PLANS[loop.type](loop, source);
  if (!plan || loop.parent?.type === 'labeled_statement') return undefined;
  const body = field(loop, 'body');
  const skips = body
    .descendantsOfType('continue_statement')
    .filter((skip) => plan.update.length > 0 && skip.namedChildCount === 0 && enclosing(skip, LOOPS)?.id === loop.id);
  const ends = language === 'java' && plan.update.length > 0 ? alwaysJumps(body) : false;
  // A finally block must run before the update.
  if (ends === undefined || (skips.length > 0 && body.descendantsOfType('finally_clause').length > 0)) return undefined;

  const isBlock = BLOCKS.includes(body.type);
  const [from, to] = isBlock ? [body.startIndex + 1, body.endIndex - 1] : [body.startIndex, body.endIndex];
  const updated = skips.map((skip) => replacing(skip, `{ ${plan.update.join(' ')} continue; }`));
  const inside = edited(text, updated, from, to);
  const outer = indentAt(text, loop.startIndex);
  const inner = /^\s*\n([ \t]+)\S/.exec(inside)?.[1] ?? `${outer}    `;
  const lines = [...plan.fetch, inside.trim(), ...(ends ? [] : plan.update)].filter(Boolean);
  const whileLoop = `while (${plan.condition}) {${lines.map((line) => `\n${inner}${line}`).join('')}\n${outer}}`;
  const all = [...plan.start, whileLoop].join(`\n${outer}`);
  const standsAlone = !plan.needsBlock && [...BLOCKS, 'program'].includes(loop.parent?.type ?? '');
  return [replacing(loop, standsAlone ? all : `{\n${outer}${all}\n${outer}}`)];
}

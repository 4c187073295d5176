import type { Node } from 'web-tree-sitter';
import type { Region } from '../code/language-ids.ts';
import { LANGUAGES } from '../code/languages.ts';
import { BLOCKS, enclosing, field, isField, namesIn, type Source } from './source.ts';

/** Where a name is no variable, as `parent type.field`. */
const MEMBERS = [
  'field_access.field',
  'method_invocation.name',
  'method_declaration.name',
  'element_value_pair.key',
  'attribute.attribute',
];
const LABELLED = ['labeled_statement', 'break_statement', 'continue_statement'];
/** Patterns that pass a binding on to the names inside them. */
const PATTERN = /pattern|^typed_parameter$|^as_pattern_target$/;
const COMPREHENSIONS = ['list_comprehension', 'set_comprehension', 'dictionary_comprehension', 'generator_expression'];
const LOOPS_AND_BLOCKS = [...BLOCKS, 'for_statement', 'for_in_statement', 'switch_block', 'switch_body'];

const standsAt = (node: Node, places: readonly string[]) =>
  places.some((place) => {
    const [type, name] = place.split('.');
    return node.parent?.type === type && (name === undefined || isField(node, name));
  });

/** Every use of a name as a variable. */
export const variablesIn = (node: Node) =>
  namesIn(node).filter(
    (name) =>
      !standsAt(name, [...MEMBERS, ...LABELLED]) && !(name.parent?.type === 'method_reference' && name.previousSibling),
  );

function wholePattern(name: Node): Node {
  let node = name;
  while (
    node.parent &&
    PATTERN.test(node.parent.type) &&
    !['right', 'key', 'alias'].some((part) => isField(node, part))
  ) {
    // In Python's `with a as b`, `a` is read.
    if (node.parent.type === 'as_pattern') break;
    node = node.parent;
  }
  return node;
}

const spanOf = (node: Node | null | undefined, from = node): Region | undefined =>
  node && from ? { start: from.startIndex, end: node.endIndex } : undefined;

/** Where the name that `name` declares can be seen. Undefined where it declares no local variable or parameter. */
export function scopeDeclaredBy(name: Node, { language }: Source): Region[] | undefined {
  const pattern = wholePattern(name);
  const owner = pattern.parent as Node;
  const inFunction = enclosing(name, [
    ...LANGUAGES[language].functions,
    'lambda_expression',
    'class_body',
    'class_definition',
  ]);
  if (!inFunction || inFunction.type.startsWith('class_')) return undefined;
  const withName = (scope?: Region) => scope && [scope, spanOf(name) as Region];
  const wholeBody = withName(spanOf(inFunction.childForFieldName('body')));

  const parameters = ['formal_parameters', 'parameters', 'lambda_parameters', 'inferred_parameters'];
  const named = ['formal_parameter.name', 'default_parameter.name', 'typed_default_parameter.name'];
  if (standsAt(pattern, [...parameters, ...named, 'arrow_function.parameter', 'lambda_expression.parameters']))
    return wholeBody;
  if (owner.parent?.type === 'spread_parameter') return wholeBody;
  if (standsAt(pattern, ['assignment.left', 'for_statement.left', 'named_expression.name', 'as_pattern.alias']))
    return wholeBody;
  if (standsAt(pattern, ['for_in_clause.left'])) {
    // The first iterable is evaluated outside the comprehension.
    const whole = enclosing(name, COMPREHENSIONS) as Node;
    const first = field(whole.namedChildren.find(({ type }) => type === 'for_in_clause') as Node, 'right');
    return [
      { start: whole.startIndex, end: first.startIndex },
      { start: first.endIndex, end: whole.endIndex },
    ];
  }
  const isDeclaringLoop = standsAt(pattern, ['for_in_statement.left']) && owner.childForFieldName('kind');
  if (isDeclaringLoop || standsAt(pattern, ['enhanced_for_statement.name', 'catch_clause.parameter'])) {
    return withName(spanOf(field(owner, 'body')));
  }
  if (!standsAt(pattern, ['variable_declarator.name'])) return undefined;
  if (owner.parent?.type === 'variable_declaration') return wholeBody;
  const block = enclosing(name, LOOPS_AND_BLOCKS);
  return withName(spanOf(block, language === 'java' ? name : block));
}

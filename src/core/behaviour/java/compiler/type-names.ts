import type { Node } from 'web-tree-sitter';
import { findLibraryClass } from '../library/index.ts';
import { arrayOf, JClass, type Type, UNKNOWN } from '../types/classes.ts';
import { PRIMITIVES } from '../types/primitives.ts';
import type { Scope } from './scope.ts';
import { cannotRun, childOfType, childrenOf, part } from './syntax.ts';
import { UserClass } from './user-class.ts';

const memberClass = (cls: JClass, name: string) =>
  cls instanceof UserClass ? cls.memberClass(name) : findLibraryClass(`${cls.name}.${name}`);

/** The class of a simple or dotted name. */
export function findClass(name: string, scope: Scope): JClass | undefined {
  const dot = name.lastIndexOf('.');
  if (dot >= 0) {
    const outer = findClass(name.slice(0, dot), scope);
    return outer ? memberClass(outer, name.slice(dot + 1)) : findLibraryClass(name);
  }
  const declared = scope.find((around) => around.types.get(name) ?? around.classBody?.memberClass(name));
  return declared ?? (scope.unit.foreignNames.has(name) ? undefined : findLibraryClass(name));
}

export function withDimensions(type: Type, dimensions: Node | null): Type {
  const count = dimensions?.children.filter((token) => token.type === '[').length ?? 0;
  return Array.from({ length: count }).reduce<Type>(arrayOf, type);
}

export function resolveType(node: Node, scope: Scope): Type {
  switch (node.type) {
    case 'array_type':
      return withDimensions(resolveType(part(node, 'element'), scope), part(node, 'dimensions'));
    case 'generic_type': {
      const [name, args] = childrenOf(node);
      return { cls: resolveType(name, scope).cls, args: childrenOf(args).map((one) => resolveType(one, scope)) };
    }
    case 'wildcard':
    case 'annotated_type': {
      const bound = childrenOf(node).findLast(({ type }) => !type.endsWith('annotation'));
      return bound ? resolveType(bound, scope) : UNKNOWN;
    }
    default: {
      const name = node.text.replace(/\s/g, '');
      return PRIMITIVES.get(name) ?? findClass(name, scope)?.raw ?? cannotRun(`the class ${name}`);
    }
  }
}

/** The type of a variable, with any brackets after its name. */
export function declaredType(type: Node, declarator: Node, scope: Scope): Type {
  return withDimensions(resolveType(type, scope), declarator.childForFieldName('dimensions'));
}

/** Puts the type parameters of a class or method in its scope. */
export function declareTypeParameters(declaration: Node, scope: Scope): JClass[] {
  const nodes = childrenOf(childOfType(declaration, 'type_parameters'));
  const variables = nodes.map((node) => new JClass((childOfType(node, 'type_identifier') as Node).text, 'variable'));
  for (const variable of variables) scope.types.set(variable.name, variable);
  for (const [i, node] of nodes.entries()) {
    variables[i].supertypes = childrenOf(childOfType(node, 'type_bound')).map((bound) => resolveType(bound, scope));
  }
  return variables;
}

export interface Parameter {
  readonly name: string;
  readonly type: Type;
}

export function resolveParameter(node: Node, scope: Scope): Parameter {
  if (node.type !== 'spread_parameter') {
    return { name: part(node, 'name').text, type: declaredType(part(node, 'type'), node, scope) };
  }
  const [type, declarator] = childrenOf(node).filter((child) => !/modifiers|annotation$/.test(child.type));
  return { name: part(declarator, 'name').text, type: arrayOf(resolveType(type, scope)) };
}

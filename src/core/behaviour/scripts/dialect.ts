import type { Node } from 'web-tree-sitter';
import type { GuestName } from '../sandbox/sandbox.ts';

export interface DeclaredParameter {
  readonly name: string;
  /** The name or pattern that it binds. */
  readonly target: Node;
  /** Its type, as written in a hint or a documentation comment. */
  readonly hint?: string;
  readonly fallback?: Node;
  readonly isOptional: boolean;
  /** Where it is not by position: a list's items one by one, or by its name. */
  readonly passing?: 'spread' | 'keyword';
}

/** A function that can be called from outside its module. */
export interface Callable {
  readonly name: string;
  readonly node: Node;
  /** An expression that gives it, after the module has run. */
  readonly reference: string;
  /** The module's names that the reference needs. */
  readonly needs: readonly string[];
}

/** A statement at the top of a module. */
export interface Statement {
  readonly node: Node;
  readonly defines: readonly string[];
  readonly role: 'import' | 'definition' | 'variable' | 'other';
  readonly callables: readonly Callable[];
}

/** What differs between Python and JavaScript, before their code reaches the sandbox. */
export interface Dialect {
  readonly guest: GuestName;
  statement(node: Node): Statement;
  parameters(callable: Node): DeclaredParameter[];
  /** An expression that gives the function as one that takes these parameters by position. */
  positional(reference: string, parameters: readonly DeclaredParameter[]): string;
  /** The names that a function binds for itself. */
  locals(callable: Node): string[];
  /** The statements as a module that runs anywhere. */
  source(statements: readonly Statement[], isTyped: boolean): string;
  /** The same with probes, for a guest that cannot count steps and branches by itself. */
  instrumented?(statements: readonly Statement[], isTyped: boolean): { text: string; branchCount: number };
}

export const FUNCTION_NODES = [
  'function_definition',
  'lambda',
  'function_declaration',
  'generator_function_declaration',
  'function_expression',
  'generator_function',
  'arrow_function',
  'method_definition',
];

/** The first of the fields that the node has. The two grammars name the same parts differently. */
export function field(node: Node, ...names: string[]): Node | undefined {
  for (const name of names) {
    const child = node.childForFieldName(name);
    if (child) return child;
  }
  return undefined;
}

export function childrenOf(node: Node | undefined): Node[] {
  return node?.namedChildren.filter((child) => child.type !== 'comment') ?? [];
}

/** The variables that a name or a destructuring pattern binds. */
export function boundNames(target: Node | undefined): string[] {
  if (!target || /subscript|attribute|member/.test(target.type)) return [];
  return target.descendantsOfType(['identifier', 'shorthand_property_identifier_pattern']).map(({ text }) => text);
}

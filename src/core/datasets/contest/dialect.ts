import type { Node } from 'web-tree-sitter';

/** A function, method or constructor that the program defines. */
export interface Routine {
  readonly name: string;
  /** Its class. */
  readonly owner?: string;
  /** `declaration` is the name with its type. */
  readonly parameters: readonly { readonly name: string; readonly declaration: string }[];
  /** Undefined where it returns nothing, and '' where the language has no types. */
  readonly returns?: string;
  readonly body: Node;
}

export interface Call {
  readonly name: string;
  readonly receiver?: Node | null;
  readonly inputs: readonly Node[];
}

/** What the preparation of contest programs needs to know of a language. */
export interface Dialect {
  routines(root: Node): Routine[];
  /** The head of the prepared function, and the node that holds the statements that run first. */
  main(root: Node, routines: readonly Routine[]): { head: string; body: Node } | undefined;
  /** Each variable with its type, whatever its scope. */
  variables(root: Node): (readonly [name: string, type: string])[];
  call(node: Node): Call | undefined;
  /** Names of the library's streams, and of its functions and types for input and output. */
  readonly io: RegExp;
  /** The body of a statement that only wraps it, such as one that opens a file. */
  unwrap?(statement: Node, isIo: (node: Node) => boolean): Node | null | undefined;
  /** Statements that say nothing once helpers are inlined. */
  readonly dropped?: RegExp;
  readonly terminator: string;
  block(statements: readonly string[]): string;
  /** An inlined body in a scope of its own. `label` is given where a statement leaves it early. */
  inlined(statements: readonly string[], label?: string): string[];
  leave?(label: string): string;
}

export const field = (node: Node | null | undefined, name: string) => node?.childForFieldName(name);

export const operands = (list: Node | null | undefined) => list?.namedChildren.filter((node) => !node.isExtra) ?? [];

export const indented = (statements: readonly string[]) => statements.join('\n').replace(/^(?=.)/gm, '    ');

export const braced = (statements: readonly string[]) =>
  statements.length > 0 ? `{\n${indented(statements)}\n}` : '{}';

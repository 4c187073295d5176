import type { Node } from 'web-tree-sitter';
import type { Region } from '../../code/language-ids.ts';
import { withFragmentTree } from '../../code/parse.ts';
import type { Subject } from '../../detectors/detector.ts';
import { withFileRoot } from '../file-tree.ts';
import { CannotRun, type Program } from '../program.ts';
import { ANY } from '../types.ts';
import { ArgumentBuilder } from './boundary/arguments.ts';
import { Makers } from './boundary/makers.ts';
import { valueTypeOf } from './boundary/value-types.ts';
import { call, MISREAD } from './calling.ts';
import { cannotRun, childOfType, childrenOf, excerpt } from './compiler/syntax.ts';
import { Unit } from './compiler/unit.ts';
import { UserClass } from './compiler/user-class.ts';
import { entriesOf, rootOf } from './entries.ts';
import { findLibraryClass } from './library/index.ts';
import { receiverOf, refuseState } from './receiver.ts';
import { Abort } from './runtime/machine.ts';
import { Throwable } from './runtime/objects.ts';
import { libraryClass } from './types/classes.ts';

/** Every class of the library's is taken as imported, unless an import gives its name to another. */
function readImport(node: Node, { scope }: UserClass): void {
  const path = childrenOf(node)[0].text.replace(/\s/g, '');
  const [, home, name] = /^(?:(.*)\.)?(.*)$/.exec(
    childOfType(node, 'asterisk') ? `${path}.*` : path,
  ) as RegExpExecArray;
  const owner = findLibraryClass(home);
  if (owner && node.children.some(({ type }) => type === 'static'))
    scope.unit.staticImports.push({ cls: owner, member: name });
  else if (!findLibraryClass(path)) scope.unit.foreignNames.add(name);
}

function compile(rootNode: Node, region?: Region, wanted?: string): Program | undefined {
  const unit = new Unit();
  const file = new UserClass(rootNode, unit);
  file.scope.types.set('Entry', libraryClass('Map.Entry'));
  for (const node of file.nodes.filter(({ type }) => type === 'import_declaration')) readImport(node, file);
  const entries = entriesOf(file, region);
  if (entries.length === 0) return undefined;
  const { label, owner, node } = entries.find((entry) => entry.label === wanted) ?? rootOf(entries, rootNode);
  const method = owner.methodAt(node);
  const makers = new Makers(file.methodScope());
  const parameters = method.declaration.parameters.map(({ name, type }) => ({ name, type: makers.typeOf(type) }));
  method.reach();
  const self = receiverOf(owner);
  refuseState(method, unit);
  const compiled = {
    method,
    receiver: method.isStatic ? () => null : self,
    builder: new ArgumentBuilder(makers.byName),
    mayMutate: unit.mayMutate,
  };
  return {
    entry: label,
    entries: entries.map((entry) => entry.label),
    parameters,
    returns: valueTypeOf(method.returns, () => ANY),
    constants: unit.constants,
    branchCount: unit.branchCount,
    run: async (inputs, budget) => inputs.map((input) => call(compiled, input, budget)),
  };
}

/** Compiles a Java method, with what it needs of its file, to closures. */
export async function loadJava({ code, context }: Subject, wanted?: string): Promise<Program> {
  const read = (root: Node, region?: Region) => {
    try {
      const [broken] = region ? [] : root.descendantsOfType('ERROR');
      return broken ? cannotRun(`a syntax error, at ${excerpt(broken)}`) : compile(root, region, wanted);
    } catch (error) {
      // A member of a class gets a second reading, inside one.
      if (error instanceof CannotRun) return error;
      if (error instanceof Abort || error instanceof Throwable) return new CannotRun('a number that cannot be read');
      if (error instanceof TypeError) return new CannotRun(MISREAD);
      throw error;
    }
  };
  const inFile = context && (await withFileRoot(context.text, 'java', (root) => read(root, context)));
  const program = inFile ?? (await withFragmentTree(code, 'java', ({ rootNode }) => read(rootNode)));
  if (!program || program instanceof CannotRun) throw program ?? new CannotRun('code with no method in it');
  return program;
}

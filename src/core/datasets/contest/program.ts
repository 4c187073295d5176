import type { Node } from 'web-tree-sitter';
import { type Call, type Dialect, field, type Routine } from './dialect.ts';

const NAME_NODES = ['identifier', 'type_identifier', 'field_access', 'field_identifier'];
const IO_CLASS = /Scanner|Reader|Writer|Printer|Input|Output|IO|Io$|Kattio|^(In|Out)$/;
/** The names of wrappers of input and output, each with the lines beyond which it must do other work too. */
const WRAPPERS: readonly (readonly [RegExp, number])[] = [
  [/^_*(next|read|scan|skip|has|get_?(int|long|char|num|line)|n[a-z]{1,2}$)/i, 40],
  [/^_*(input|print|write|put|output|flush|close|debug|dump)/i, 12],
  [/^\w{1,4}$/, 4],
];
const WORKER = /solve|ans|result|^(main|run|go|dfs|bfs|rec|f|dp)$/i;

/** What a program defines, and which of it is only there for input and output. Names are taken without their scopes. */
export class Program {
  readonly routines: readonly Routine[];
  readonly #byName = new Map<string, Routine[]>();
  readonly #types: ReadonlyMap<string, string>;
  readonly #classes: ReadonlySet<string | undefined>;
  readonly #ioNames = new Set<string>();
  /** Names that are a stream in one place and something else in another. */
  readonly #sometimesIo = new Set<string>();

  constructor(
    root: Node,
    readonly dialect: Dialect,
  ) {
    this.routines = dialect.routines(root);
    const mainClass = this.routines.find(({ name }) => name === 'main')?.owner;
    for (const routine of this.routines) {
      if (!this.#byName.get(routine.name)?.push(routine)) this.#byName.set(routine.name, [routine]);
      if (routine.owner && routine.owner !== mainClass && IO_CLASS.test(routine.owner))
        this.#ioNames.add(routine.owner);
    }
    this.#classes = new Set(this.routines.map(({ owner }) => owner));
    const variables = dialect.variables(root);
    this.#types = new Map(variables.filter(([, type]) => this.#classes.has(type)));
    const others = new Set(variables.filter(([, type]) => !this.isIoName(type)).map(([name]) => name));
    for (const [name, type] of variables) {
      if (this.isIoName(type)) (others.has(name) ? this.#sometimesIo : this.#ioNames).add(name);
    }

    // Wrappers call wrappers, as nextInt calls next, which calls readByte.
    const candidates = this.routines.filter(({ name, body }) => {
      const lines = body.endPosition.row - body.startPosition.row;
      const isOneLiner = body.namedChildCount === 1 && body.firstNamedChild?.type === 'return_statement';
      return (isOneLiner || WRAPPERS.some(([names, most]) => names.test(name) && lines < most)) && !WORKER.test(name);
    });
    for (let round = 0; round < 4; round++) {
      for (const { name, body } of candidates)
        if (!this.#ioNames.has(`${name}()`) && this.isIo(body)) this.#ioNames.add(`${name}()`);
    }
  }

  isIoName(name: string): boolean {
    return this.#ioNames.has(name) || this.dialect.io.test(name);
  }

  /** Whether the node is a name that stands for input or output, or for a call of a wrapper of those. */
  namesIo(node: Node): boolean {
    if (!NAME_NODES.includes(node.type)) return false;
    if (this.isIoName(node.text)) return true;
    if (this.#sometimesIo.has(node.text))
      return /^\w+\.(next|read|has|write|close|flush)/.test(node.parent?.text ?? '');
    if (!this.#ioNames.has(`${node.text}()`) || !node.parent) return false;
    const call = this.dialect.call(node.parent) ?? (node.parent.parent && this.dialect.call(node.parent.parent));
    return call?.name === node.text && this.routineFor(call) !== undefined;
  }

  isIo(node: Node): boolean {
    return node.descendantsOfType(NAME_NODES).some((name) => this.namesIo(name));
  }

  /** The program's own routine that a call reaches. `list.add(x)` is not its `add`. */
  routineFor({ name, receiver, inputs }: Call): Routine | undefined {
    const named = this.#byName.get(name);
    if (!named) return undefined;
    const made = (field(receiver, 'type') ?? field(receiver, 'function'))?.text;
    const word = receiver?.text.replace(/^\(new (\w+)\(.*\)\)$/, '$1');
    const owner =
      word === undefined || /^(this|self)$/.test(word) ? undefined : (made ?? this.#types.get(word) ?? word);
    const reachable = named.filter((routine) => owner === undefined || routine.owner === owner);
    return (
      reachable.find(({ parameters }) => parameters.length === inputs.length) ??
      reachable.find(({ parameters }) => parameters.length > inputs.length)
    );
  }

  /** As `routineFor`, but for wrappers of input and output. */
  helperFor(call: Call): Routine | undefined {
    const routine = this.routineFor(call);
    return routine && !this.#ioNames.has(`${routine.name}()`) && !this.#ioNames.has(routine.owner ?? '')
      ? routine
      : undefined;
  }
}

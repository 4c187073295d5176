import type { Value } from '../../values.ts';
import { Branch } from '../runtime/machine.ts';
import { EMPTY_STRING, JString } from '../runtime/strings.ts';
import type { JClass } from '../types/classes.ts';
import { overridesOf } from './instances.ts';
import { RETURN } from './scope.ts';
import type { UserClass } from './user-class.ts';

/** What is gathered while one program compiles. Only code that the entry can reach is compiled. */
export class Unit {
  readonly constants: Value[] = [];
  readonly classes: UserClass[] = [];
  /** The classes of which an object can exist, and the names of the methods that can be called on one. */
  readonly instantiated = new Set<UserClass>();
  readonly calledNames = new Set<string>();
  /** By member name, or `*` for every member. */
  readonly staticImports: { readonly cls: JClass; readonly member: string }[] = [];
  /** Imported names that are not the library's classes, though they may be spelled like one. */
  readonly foreignNames = new Set<string>();
  /** The ids of the nodes of the methods that were reached. */
  readonly compiledMethods = new Set<number>();
  branchCount = 0;
  /** False as long as no compiled code could change an argument. */
  mayMutate = false;
  private readonly literals = new Map([['', EMPTY_STRING]]);
  private readonly pending: (() => void)[] = [];
  private lastSignal = RETURN;

  newBranch(): Branch {
    return new Branch(this.branchCount++);
  }

  newSignal(): number {
    return ++this.lastSignal;
  }

  intern(text: string): JString {
    const literal = this.literals.get(text) ?? new JString(text);
    this.literals.set(text, literal);
    return literal;
  }

  later(compile: () => void): void {
    this.pending.push(compile);
  }

  /** Compiles all that has been reached, and all that this reaches in turn. */
  finish(): void {
    do {
      for (let compile = this.pending.shift(); compile; compile = this.pending.shift()) compile();
      for (const cls of this.instantiated) cls.reachOverrides();
      for (const cls of this.classes) cls.statics.reachInitializers();
    } while (this.pending.length > 0);
    for (const cls of this.instantiated) cls.overrides = overridesOf(cls);
  }
}

import type { Code, JClass, Type } from '../types/classes.ts';
import type { Unit } from './unit.ts';
import type { UserClass } from './user-class.ts';

export interface Expr {
  readonly type: Type;
  readonly code: Code;
  /** The value of a constant expression (JLS 15.29). */
  readonly constant?: unknown;
  /** For a plain read of a local variable. */
  readonly slot?: number;
  /** Generics alone promise its type, so it is checked where it is used, as javac has it. */
  readonly isErased?: boolean;
}

/** A compiled statement. It returns how it completed: NORMAL, RETURN, or the signal of a jump. */
export type Statement = Code<number>;
export const NORMAL = 0;
export const RETURN = 1;

/** A statement that break, continue or yield can leave. */
export interface Jump {
  readonly kind: 'loop' | 'switch' | 'block';
  readonly labels: readonly string[];
  readonly breaks: number;
  readonly continues: number;
}

export interface Variable {
  readonly type: Type;
  readonly slot: number;
  readonly constant?: unknown;
}

/** Where the values of return or yield statements go. */
export interface Exit {
  readonly target: Type | undefined;
  accept(value: Expr): Code;
}

/** The slots of a method's frame. None is used twice, so a lambda can capture by copying the frame. */
export interface Layout {
  size: number;
}

export class Scope {
  readonly variables = new Map<string, Variable>();
  /** Local classes and type variables. */
  readonly types = new Map<string, JClass>();
  jump?: Jump;
  returns?: Exit;
  yields?: Exit & { readonly signal: number };

  constructor(
    readonly unit: Unit,
    readonly owner: UserClass,
    readonly layout: Layout,
    readonly parent?: Scope,
  ) {
    this.returns = parent?.returns;
    this.yields = parent?.yields;
  }

  child(layout = this.layout): Scope {
    return new Scope(this.unit, this.owner, layout, this);
  }

  /** A child for the body of a loop, a switch or a labelled statement. */
  jumpTarget(kind: Jump['kind'], labels: readonly string[]): Scope & { readonly jump: Jump } {
    const jump = { kind, labels, breaks: this.unit.newSignal(), continues: this.unit.newSignal() };
    return Object.assign(this.child(), { jump });
  }

  newSlot(): number {
    return this.layout.size++;
  }

  declare(name: string, type: Type, constant?: unknown): number {
    const slot = this.newSlot();
    this.variables.set(name, { type, slot, constant });
    return slot;
  }

  /** The first answer that this scope or one around it gives. */
  find<T>(look: (scope: Scope) => T | undefined): T | undefined {
    return look(this) ?? this.parent?.find(look);
  }

  /** The class whose body this very scope is. */
  get classBody(): UserClass | undefined {
    return this.owner.scope === this ? this.owner : undefined;
  }
}

export const slotCode =
  (slot: number): Code =>
  (frame) =>
    frame[slot];

export const local = (type: Type, slot: number): Expr => ({ type, slot, code: slotCode(slot) });
export const constantOf = (type: Type, constant: unknown): Expr => ({ type, constant, code: () => constant });

/** Evaluates into a slot, for code that needs the value again. */
export function saving(code: Code, slot: number): Code {
  return (frame) => {
    const value = code(frame);
    frame[slot] = value;
    return value;
  };
}

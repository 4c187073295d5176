import { type Frame, type JClass, libraryClass } from '../types/classes.ts';
import { spend, unsupported } from './machine.ts';

export type Ref = JObject | null;
/** A lambda as the library sees it. */
export type Fn<Result = unknown> = (...args: unknown[]) => Result;

/** Every Java object. What a subclass does not override acts as it does in java.lang.Object. */
export abstract class JObject {
  abstract readonly cls: JClass;

  equals(other: Ref): boolean {
    return this === other;
  }

  /** Undefined for an identity hash, which differs from run to run on the JVM. */
  hash(): number | undefined {
    return undefined;
  }

  show(): string {
    return unsupported(`the default toString of ${this.cls.name}`);
  }

  compareTo(_other: Ref): number {
    return raise('ClassCastException');
  }

  /** The method of the functional interface that it implements. */
  asFunction(): Fn {
    return raise('ClassCastException');
  }
}

export class Plain extends JObject {
  constructor(readonly cls: JClass) {
    super();
  }
}

export class Lambda extends JObject {
  constructor(
    readonly cls: JClass,
    private readonly body: Fn,
  ) {
    super();
  }

  override asFunction(): Fn {
    return this.body;
  }
}

/** An object that can hold the fields of a class of the user's. */
export abstract class Holder extends JObject {
  fields: unknown[] = [];
  /** The variables and outer objects around an inner class. */
  captured: Frame = [];
}

/** Not an Error, so throwing one captures no stack, and no fault of ours can pass for one. */
export class Throwable extends Holder {
  cause: Throwable | null = null;

  /** The message is undefined where the JVM would word one that is not reproduced here. */
  constructor(
    readonly cls: JClass,
    public message?: string | null,
  ) {
    super();
  }

  exactMessage(): string | null {
    return this.message === undefined ? unsupported(`the JVM's message for ${this.cls.name}`) : this.message;
  }

  override show(): string {
    const message = this.exactMessage();
    return message === null ? this.cls.qualifiedName : `${this.cls.qualifiedName}: ${message}`;
  }
}

/** A throw costs as much time as this many steps. */
const THROW_STEPS = 20;

export function throwJava(error: Throwable): never {
  spend(THROW_STEPS);
  throw error;
}

export function raise(className: string, message?: string | null): never {
  return throwJava(new Throwable(libraryClass(className), message));
}

export const nonNull = <T>(value: T | null): T => (value === null ? raise('NullPointerException') : value);

export function checkCast<T extends Ref>(value: T, cls: JClass): T {
  return value === null || value.cls === cls || value.cls.isSubclassOf(cls) ? value : raise('ClassCastException');
}

/** The operand of a compareTo, which must be of the receiver's own class. */
export const peerOf = <T extends JObject>(self: T, other: Ref) => nonNull(checkCast(other, self.cls)) as T;

export const areEqual = (a: Ref, b: Ref) => a === b || (a?.equals(b) ?? false);
export const show = (value: Ref) => (value === null ? 'null' : value.show());
export const naturalOrder: Fn<number> = (a, b) => nonNull(a as Ref).compareTo(b as Ref);

export function hashOf(value: Ref): number {
  return value === null ? 0 : (value.hash() ?? unsupported(`the identity hash of ${value.cls.name}`));
}

export function hashInOrder(hashes: Iterable<number>, seed: number): number {
  let hash = seed;
  for (const next of hashes) hash = (Math.imul(hash, 31) + next) | 0;
  return hash;
}

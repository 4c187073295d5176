import { boxer } from '../runtime/boxes.ts';
import { spend, unsupported } from '../runtime/machine.ts';
import type { Primitive } from '../runtime/numbers.ts';
import {
  areEqual,
  checkCast,
  type Fn,
  Holder,
  hashInOrder,
  hashOf,
  nonNull,
  type Ref,
  show,
} from '../runtime/objects.ts';
import { joinTexts } from '../runtime/strings.ts';
import { erasure, type JClass, libraryClass, type Method, type Type } from '../types/classes.ts';
import { isPrimitive } from '../types/primitives.ts';
import type { UserClass } from './user-class.ts';
import { overrideIn, UserMethod } from './user-method.ts';

/** What the library needs of a class at run time, when its syntax tree is gone. */
export interface Overrides {
  readonly toText?: Call;
  readonly equals?: Call;
  readonly hashCode?: Call;
  readonly compareTo?: Call;
  readonly apply?: Call;
  readonly fieldTypes: readonly Type[];
  /** Only for a record. */
  readonly components?: readonly { readonly name: string; readonly type: Type }[];
}

type Call = (self: Instance, ...args: unknown[]) => unknown;

function callOf(cls: JClass, overridden: Method | undefined): Call | undefined {
  const method = overridden && overrideIn(cls, overridden);
  if (!(method instanceof UserMethod)) return undefined;
  // javac's bridge methods cast what a generic interface passes.
  const checks = method.parameters.map((type) => (isPrimitive(type) ? undefined : erasure(type.cls)));
  return (self, ...args) => {
    for (const [i, parameter] of checks.entries()) if (parameter) checkCast(args[i] as Ref, parameter);
    return method.call([self, ...args]);
  };
}

export function overridesOf(cls: UserClass): Overrides {
  const override = (owner: string, name: string) => callOf(cls, libraryClass(owner).members.methods(name)[0]);
  return {
    toText: override('Object', 'toString'),
    equals: override('Object', 'equals'),
    hashCode: override('Object', 'hashCode'),
    compareTo: cls.isSubclassOf(libraryClass('Comparable')) ? override('Comparable', 'compareTo') : undefined,
    apply: callOf(cls, cls.functionalMethod),
    fieldTypes: cls.instanceFields.map(({ storedType }) => storedType),
    components: cls.isRecord ? cls.instanceFields.map(({ name, type }) => ({ name, type })) : undefined,
  };
}

/** An object of a class of the user's. */
export class Instance extends Holder {
  constant?: { readonly name: string; readonly ordinal: number };

  constructor(readonly cls: UserClass) {
    super();
  }

  private get overrides(): Overrides {
    return this.cls.overrides ?? unsupported('the object that the method is called on');
  }

  get enumConstant() {
    return this.constant ?? unsupported("an enum constant's name in its constructor");
  }

  /** A record's components, boxed. */
  private get values(): Ref[] | undefined {
    spend(this.fields.length);
    return this.overrides.components?.map(({ type }, i) =>
      isPrimitive(type) ? boxer(type)(this.fields[i] as Primitive) : (this.fields[i] as Ref),
    );
  }

  override equals(other: Ref): boolean {
    const { equals } = this.overrides;
    if (equals) return equals(this, other) as boolean;
    const theirs = other instanceof Instance && other.cls === this.cls && other.values;
    return this === other || (theirs ? (this.values as Ref[]).every((value, i) => areEqual(value, theirs[i])) : false);
  }

  override hash(): number | undefined {
    const { hashCode, components } = this.overrides;
    if (hashCode) return hashCode(this) as number;
    return components && hashInOrder((this.values as Ref[]).map(hashOf), 0);
  }

  override show(): string {
    const { toText, components } = this.overrides;
    if (toText) return show(toText(this) as Ref);
    if (!components) return this.constant?.name ?? super.show();
    const parts = joinTexts(
      (this.values as Ref[]).entries(),
      ', ',
      ([i, value]) => `${components[i].name}=${show(value)}`,
    );
    return `${this.cls.name}[${parts}]`;
  }

  override compareTo(other: Ref): number {
    const { compareTo } = this.overrides;
    if (compareTo) return compareTo(this, other) as number;
    if (!this.constant) return super.compareTo(other);
    const peer = nonNull(checkCast(other, this.cls.parent ?? this.cls)) as Instance;
    return this.constant.ordinal - peer.enumConstant.ordinal;
  }

  override asFunction(): Fn {
    const apply = this.overrides.apply ?? unsupported('an object with several functional interfaces');
    return (...args) => apply(this, ...args);
  }
}

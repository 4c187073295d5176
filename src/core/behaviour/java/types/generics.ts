import { arrayOf, elementOf, erasure, type JClass, type Method, NULL, OBJECT, type Type, UNKNOWN } from './classes.ts';
import { boxed } from './primitives.ts';

// Inference goes only as far as boxing, overloads and the parameters of lambdas need: one pass of unification.

export type Bindings = Map<JClass, Type>;

export function substitute(type: Type, bindings: Bindings): Type {
  if (type.cls.component) return arrayOf(substitute(elementOf(type), bindings));
  if (type.args.length === 0) return bindings.get(type.cls) ?? type;
  return { cls: type.cls, args: type.args.map((argument) => substitute(argument, bindings)) };
}

/** The type arguments of a type, by its class's type parameters. */
function bindingsOf({ cls, args }: Type): Bindings {
  return new Map(cls.typeParameters.map((variable, i) => [variable, args[i] ?? undecided(variable)]));
}

export const undecided = (variable: JClass) => (variable.supertypes.length > 0 ? erasure(variable).raw : UNKNOWN);

/** The type seen as one of its ancestors: `ArrayList<String>` as Iterable is `Iterable<String>`. */
export function asAncestor(type: Type, ancestor: JClass): Type | undefined {
  if (type.cls === ancestor) return type;
  const parent = type.cls.supertypes.find(({ cls }) => cls.isSubclassOf(ancestor));
  return parent && asAncestor(substitute(parent, bindingsOf(type)), ancestor);
}

export const memberBindings = (receiver: Type, owner: JClass) => bindingsOf(asAncestor(receiver, owner) ?? owner.raw);

/** The nearest type that holds the values of both reference types. */
export function commonType(a: Type, b: Type): Type {
  if (a === UNKNOWN || a === NULL) return b;
  if (b === UNKNOWN || b === NULL || a === b) return a;
  if (a.cls === b.cls) {
    return a.args.length === b.args.length ? { cls: a.cls, args: a.args.map((x, i) => commonType(x, b.args[i])) } : a;
  }
  if (a.cls.isSubclassOf(b.cls)) return b;
  if (b.cls.isSubclassOf(a.cls)) return a;
  const shared = [...a.cls.lineage].find((cls) => b.cls.isSubclassOf(cls)) ?? OBJECT.cls;
  const [x, y] = [asAncestor(a, shared) ?? shared.raw, asAncestor(b, shared) ?? shared.raw];
  // Comparable<String> and Comparable<Integer> would lead back to this very question.
  return x.args.some(({ cls }) => cls.isSubclassOf(shared)) ? shared.raw : commonType(x, y);
}

/** Binds those `variables` that `pattern` mentions to the matching parts of `actual`. */
export function unify(pattern: Type, actual: Type, variables: readonly JClass[], bindings: Bindings): void {
  if (actual === UNKNOWN || actual === NULL) return;
  if (variables.includes(pattern.cls)) {
    bindings.set(pattern.cls, commonType(bindings.get(pattern.cls) ?? UNKNOWN, boxed(actual)));
  } else if (pattern.cls.component) {
    if (actual.cls.component) unify(elementOf(pattern), elementOf(actual), variables, bindings);
  } else if (pattern.args.length > 0) {
    const seen = asAncestor(actual, pattern.cls);
    const [left, right] = seen ? [pattern, seen] : [asAncestor(pattern, actual.cls), actual];
    for (const [i, argument] of left?.args.entries() ?? []) {
      unify(argument, right.args[i] ?? UNKNOWN, variables, bindings);
    }
  }
}

export const methodsOf = (cls: JClass, name: string) => [...cls.lineage].flatMap((one) => one.members.methods(name));

/** The one abstract method of a functional interface. */
export function functionalMethod(cls: JClass): Method | undefined {
  if (cls.kind !== 'interface') return undefined;
  const methods = [...cls.lineage].flatMap((one) => one.members.abstractMethods());
  return new Set(methods.map(({ name }) => name)).size === 1 ? methods[0] : undefined;
}

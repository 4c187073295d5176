import { arrayFrom } from '../runtime/arrays.ts';
import {
  CONSTRUCTOR,
  type Code,
  elementOf,
  erasure,
  type JClass,
  type Method,
  OBJECT,
  STRING,
  spell,
  type Type,
} from '../types/classes.ts';
import { type Bindings, memberBindings, substitute, undecided, unify } from '../types/generics.ts';
import { isPrimitive, unboxed } from '../types/primitives.ts';
import { coerce, fitsLoosely, fitsStrictly, verified } from './conversions.ts';
import type { Expr, Scope } from './scope.ts';
import { cannotRun } from './syntax.ts';

/** An argument, such as a lambda, that can be compiled only once the type of its parameter is known. */
interface Deferred {
  fits(parameter: JClass): boolean;
  compile(target: Type): Expr;
}

export type Argument = Expr | Deferred;

export interface Call {
  /** For a message, such as `String.indexOf`. */
  readonly name: string;
  readonly candidates: readonly Method[];
  readonly args: readonly Argument[];
  readonly receiver?: Expr;
  /** For a constructor: the type that is made. Its arguments are inferred where it has none. */
  readonly created?: Type;
  readonly target?: Type;
}

interface Choice {
  readonly method: Method;
  /** One for each argument. */
  readonly parameters: readonly Type[];
  readonly bindings: Bindings;
  readonly isSpread: boolean;
}

/** JLS 15.12.2: first without boxing, then with it, then with variable arity. */
const PHASES = [
  { fits: fitsStrictly, isSpread: false },
  { fits: fitsLoosely, isSpread: false },
  { fits: fitsLoosely, isSpread: true },
];

const isDeferred = (argument: Argument) => 'compile' in argument;

function classBindings(method: Method, { receiver, created }: Call): Bindings {
  if (created?.args.length) return memberBindings(created, method.owner);
  return receiver && !method.isStatic ? memberBindings(receiver.type, method.owner) : new Map();
}

function applicable(method: Method, call: Call, { fits, isSpread }: (typeof PHASES)[number]): Choice[] {
  const { args } = call;
  const last = method.parameters.length - 1;
  if (isSpread ? !method.isVariadic || args.length < last : args.length !== last + 1) return [];
  const bindings = classBindings(method, call);
  const parameters = args.map((_, i) =>
    substitute(isSpread && i >= last ? elementOf(method.parameters[last]) : method.parameters[i], bindings),
  );
  const allFit = args.every((one, i) =>
    isDeferred(one) ? one.fits(parameters[i].cls) : fits(one.type, parameters[i]),
  );
  return allFit ? [{ method, parameters, bindings, isSpread }] : [];
}

export function choose(call: Call): Choice | undefined {
  for (const phase of PHASES) {
    const choices = call.candidates.flatMap((method) => applicable(method, call, phase));
    const isBest = (a: Choice) =>
      choices.every((b) => a.parameters.every((one, i) => fitsStrictly(one, b.parameters[i])));
    if (choices.length > 0) return choices.find(isBest) ?? cannotRun(`an ambiguous call of ${call.name}`);
  }
  return undefined;
}

function spread(codes: readonly Code[], method: Method): Code[] {
  const last = method.parameters.length - 1;
  const cls = erasure(method.parameters[last].cls);
  const rest = codes.slice(last);
  return [
    ...codes.slice(0, last),
    (frame) =>
      arrayFrom(
        cls,
        rest.map((code) => code(frame)),
      ),
  ];
}

/** Compiles the deferred arguments, left to right, each with what the target and the others say of the variables. */
function infer({ method, parameters, bindings }: Choice, call: Call): { args: Expr[]; known: Bindings } {
  const isDiamond = method.name === CONSTRUCTOR && !call.created?.args.length;
  const variables = [...method.typeParameters, ...(isDiamond ? method.owner.typeParameters : [])];
  const found: Bindings = new Map();
  const wanted: Bindings = new Map();
  const known = (): Bindings =>
    new Map([...bindings, ...variables.map((one) => [one, undecided(one)] as const), ...wanted, ...found]);
  if (call.target && !isPrimitive(call.target))
    unify(substitute(method.returns, bindings), call.target, variables, wanted);
  for (const [i, argument] of call.args.entries()) {
    if (!isDeferred(argument)) unify(parameters[i], argument.type, variables, found);
  }
  const args = call.args.map((argument, i) => {
    if (!isDeferred(argument)) return argument;
    const compiled = argument.compile(substitute(parameters[i], known()));
    unify(parameters[i], compiled.type, variables, found);
    return compiled;
  });
  return { args, known: known() };
}

function missing({ name, candidates, args }: Call): never {
  const types = args.map((argument) => (isDeferred(argument) ? 'a function' : spell(argument.type)));
  return cannotRun(candidates.length > 0 ? `${name}(${types.join(', ')})` : name);
}

/** Picks the overload and converts the arguments. The operands do not hold the receiver. */
function resolve(call: Call): { method: Method; operands: Code[]; type: Type } {
  const choice = choose(call) ?? missing(call);
  const { method, parameters } = choice;
  const { args, known } = infer(choice, call);
  const codes = args.map((argument, i) => coerce(argument, parameters[i]).code);
  return { method, operands: choice.isSpread ? spread(codes, method) : codes, type: substitute(method.returns, known) };
}

const isImmutable = (value: Argument) =>
  !isDeferred(value) && (value.type === STRING || isPrimitive(unboxed(value.type)));

export function invoke(call: Call, scope: Scope): Expr {
  const { method, operands, type } = resolve(call);
  const receiver = method.isStatic ? [] : [call.receiver ?? cannotRun(`${call.name} without an object`)];
  if (![...receiver, ...call.args].every(isImmutable)) scope.unit.mayMutate = true;
  const code = method.bind([...receiver.map((object) => verified(object).code), ...operands]);
  return { type, code, isErased: method.returns.cls.kind === 'variable' && type.cls !== OBJECT.cls };
}

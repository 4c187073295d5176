import { Likeness, likeness } from '../likeness.ts';
import { aliasesOf } from '../notation.ts';
import type { Budget, Ending, Outcome } from '../program.ts';
import type { Input, Value } from '../values.ts';
import type { ArgumentBuilder } from './boundary/arguments.ts';
import { valueFrom } from './boundary/results.ts';
import type { UserMethod } from './compiler/user-method.ts';
import { Cursor } from './runtime/collections/collection.ts';
import { Abort, allow, beginCall, machine } from './runtime/machine.ts';
import { Lambda, Throwable } from './runtime/objects.ts';
import { JString } from './runtime/strings.ts';
import type { Code } from './types/classes.ts';

export interface Compiled {
  readonly method: UserMethod;
  readonly receiver: Code;
  readonly builder: ArgumentBuilder;
  readonly mayMutate: boolean;
}

/** For making the arguments and reading the results, which the call does not pay for. */
const OVERHEAD: Budget = { steps: 1e6, cells: 1e6, depth: 200 };

/** The compiler trusts what javac checks, such as that an inner class is used within an object. */
export const MISREAD = 'code that is not valid Java, or that the runner misreads';

function endingOf(error: unknown): Ending {
  if (error instanceof Abort) return error.ending;
  if (error instanceof Throwable) return { kind: 'threw', error: error.cls.name, message: error.message ?? undefined };
  if (error instanceof TypeError) return { kind: 'unsupported', construct: MISREAD };
  // The engine's own stack or its longest string. Firefox calls the first an InternalError.
  if (!(error instanceof RangeError || (error as Error).name === 'InternalError')) throw error;
  return { kind: 'exhausted', budget: /stack|recursion/.test((error as Error).message) ? 'depth' : 'cells' };
}

function changedArguments({ method, builder }: Compiled, input: Input, args: readonly unknown[]): Value[] | undefined {
  const after = args.map((argument, at) => {
    const isFixed =
      typeof argument !== 'object' ||
      argument instanceof JString ||
      argument instanceof Cursor ||
      argument instanceof Lambda;
    if (isFixed) return input[at];
    const type = method.parameters[at];
    const value = valueFrom(argument, type);
    const isSame = (other: Value) => likeness(value, other, false) === Likeness.same;
    // Some arguments read back otherwise than they were given, such as a PriorityQueue.
    return isSame(input[at]) || isSame(valueFrom(builder.build(input[at], type), type)) ? input[at] : value;
  });
  return after.some((value, at) => !Object.is(value, input[at])) ? after : undefined;
}

function argumentsFor({ method, builder }: Compiled, input: Input): unknown[] {
  const args: unknown[] = [];
  for (const first of aliasesOf(input))
    args.push(first < args.length ? args[first] : builder.build(input[first], method.parameters[first]));
  return args;
}

function outcomeOf(compiled: Compiled, input: Input, budget: Budget): Outcome {
  const { method } = compiled;
  beginCall(OVERHEAD);
  const args = argumentsFor(compiled, input);
  // It is still the same call, so that an enum's constant among the arguments is the one that the code knows.
  allow(budget);
  let result: unknown;
  let ending: Ending | undefined;
  try {
    result = method.call([compiled.receiver([]), ...args]);
  } catch (error) {
    ending = endingOf(error);
  }
  const { printed, branches } = machine;
  const steps = budget.steps - Math.max(0, machine.stepsLeft);
  if (ending) return { ending, printed, changedArguments: undefined, steps, branches };
  allow({ ...OVERHEAD, cells: 2 * budget.cells });
  return {
    ending: { kind: 'returned', value: valueFrom(result, method.returns) },
    printed,
    changedArguments: compiled.mayMutate ? changedArguments(compiled, input, args) : undefined,
    steps,
    branches,
  };
}

export function call(compiled: Compiled, input: Input, budget: Budget): Outcome {
  try {
    return outcomeOf(compiled, input, budget);
  } catch (error) {
    const ending = endingOf(error);
    const construct =
      ending.kind === 'unsupported'
        ? ending.construct
        : 'an argument that cannot be made, or a result that cannot be read';
    // Reading a huge result takes time too, and the search must know.
    return {
      ending: { kind: 'unsupported', construct },
      printed: '',
      steps: ending.kind === 'exhausted' ? budget.steps : 1,
      branches: [],
    };
  }
}

import { Likeness, likeness } from '../likeness.ts';
import { aliasesOf } from '../notation.ts';
import type { Budget, Ending, Outcome } from '../program.ts';
import type { Input, Value } from '../values.ts';
import type { ArgumentBuilder } from './boundary/arguments.ts';
import { valueFrom } from './boundary/results.ts';
import type { UserMethod } from './compiler/user-method.ts';
import { Cursor } from './runtime/collections/collection.ts';
import { Abort, beginCall, machine } from './runtime/machine.ts';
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

function endingOf(error: unknown): Ending {
  if (error instanceof Abort) return error.ending;
  if (error instanceof Throwable) return { kind: 'threw', error: error.cls.name, message: error.message ?? undefined };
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

export function call(compiled: Compiled, input: Input, budget: Budget): Outcome {
  const { method, builder } = compiled;
  const args: unknown[] = [];
  let spent = { printed: '', steps: 0, branches: [] as number[] };
  try {
    beginCall(OVERHEAD);
    for (const [at, first] of aliasesOf(input).entries())
      args.push(first < at ? args[first] : builder.build(input[at], method.parameters[at]));
    // Static fields stay as making the arguments left them, since an enum's constants are among them.
    Object.assign(machine, { stepsLeft: budget.steps, cellsLeft: budget.cells, depthLeft: budget.depth });
    let result: unknown;
    let ending: Ending | undefined;
    try {
      result = method.call([compiled.receiver([]), ...args]);
    } catch (error) {
      ending = endingOf(error);
    }
    spent = {
      printed: machine.printed,
      steps: budget.steps - Math.max(0, machine.stepsLeft),
      branches: machine.branches,
    };
    if (ending) return { ending, ...spent };
    Object.assign(machine, { stepsLeft: OVERHEAD.steps, cellsLeft: OVERHEAD.cells, printed: '', branches: [] });
    ending = { kind: 'returned', value: valueFrom(result, method.returns) };
    return {
      ending,
      changedArguments: compiled.mayMutate ? changedArguments(compiled, input, args) : undefined,
      ...spent,
    };
  } catch (error) {
    const ending = endingOf(error);
    return {
      ending:
        ending.kind === 'unsupported'
          ? ending
          : { kind: 'unsupported', construct: 'an argument that cannot be made, or a result that cannot be read' },
      ...spent,
    };
  }
}

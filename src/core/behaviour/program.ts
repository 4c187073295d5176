import type { Value, ValueType } from './values.ts';

export interface Budget {
  readonly steps: number;
  /** Array elements and string characters that one call may allocate. */
  readonly cells: number;
  readonly depth: number;
}

export type Ending =
  | { readonly kind: 'returned'; readonly value: Value }
  /** `error` is the exception's simple class name. */
  | { readonly kind: 'threw'; readonly error: string; readonly message?: string }
  | { readonly kind: 'exhausted'; readonly budget: keyof Budget }
  /** The call reached something that the runner cannot do exactly, so it says nothing about the function. */
  | { readonly kind: 'unsupported'; readonly construct: string };

export interface Outcome {
  readonly ending: Ending;
  readonly printed: string;
  /** The arguments after the call; absent where it changed none. */
  readonly changedArguments?: readonly Value[];
  readonly steps: number;
  /** The branches taken, as numbers under `Program.branchCount`. */
  readonly branches: readonly number[];
}

export interface Guess {
  readonly type: ValueType;
  /** The weight of the clues against it, and a little for how rare a type it is. */
  readonly cost: number;
}

export interface Parameter {
  readonly name: string;
  readonly type: ValueType;
  /** Where the code declares no type: those that fit its use, best first. */
  readonly guesses?: readonly Guess[];
}

/** A function that is ready to be called. No call leaves state behind for the next, or alters the given inputs. */
export interface Program {
  readonly entry: string;
  /** The fragment's functions, any of which the user may pick as the entry. */
  readonly entries: readonly string[];
  readonly parameters: readonly Parameter[];
  readonly returns: ValueType;
  /** The literals in its code. */
  readonly constants: readonly Value[];
  readonly branchCount: number;
  /** Calls it once on each list of arguments. */
  run(inputs: readonly (readonly Value[])[], budget: Budget): Promise<Outcome[]>;
}

/** Thrown by a runner that cannot load a fragment. The message names the construct or call. */
export class CannotRun extends Error {
  override name = 'CannotRun';
}

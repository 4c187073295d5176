import type { Budget } from '../program.ts';

/** A value as JSON. Integers and floats are text, since JSON holds neither all of the first nor NaN. */
export type Wire =
  | null
  | boolean
  | string
  | readonly ['integer' | 'bigint' | 'float', string]
  | readonly ['date' | 'day', number]
  /** The same object as an earlier argument. */
  | readonly ['alias', number]
  | readonly ['list' | 'tuple' | 'set', readonly Wire[]]
  /** A record is a plain object in JavaScript. */
  | readonly ['map' | 'record', readonly (readonly [Wire, Wire])[]]
  | readonly ['object', string, readonly Wire[]];

export interface Request {
  readonly source: string;
  /** An expression that gives the function, once the source has run. */
  readonly entry: string;
  readonly budget: Budget;
  readonly inputs: readonly (readonly Wire[])[];
}

export type WireEnding =
  | readonly ['returned', Wire]
  | readonly ['threw', error: string, message: string]
  | readonly ['exhausted', keyof Budget]
  | readonly ['unsupported', construct: string];

/** One line of a guest's answer. The first says how many branches there are, or why the source cannot be loaded. */
export type Opening = number | string;

export type WireOutcome = readonly [
  ending: WireEnding,
  printed: string,
  changedArguments: readonly Wire[] | null,
  steps: number,
  branches: readonly number[],
];

/** The runtime's own files, by name. A guest can fetch nothing itself. */
export type Files = Readonly<Record<string, ArrayBuffer>>;

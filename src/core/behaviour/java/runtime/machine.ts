import type { Budget, Ending } from '../../program.ts';

/** Ends the whole call. It is no Throwable, so no catch or finally block of the Java code sees it. */
export class Abort {
  constructor(readonly ending: Ending) {}
}

/** The state of the call in progress. Calls are synchronous, so one machine serves every program. */
export const machine = {
  stepsLeft: 0,
  cellsLeft: 0,
  depthLeft: 0,
  printed: '',
  /** The value on its way out of a return or yield statement. */
  result: undefined as unknown,
  /** Numbers the calls, so that state left by an earlier one is known to be stale without being cleared. */
  call: 0,
  branches: [] as number[],
};

/** For constants that are worked out while compiling. A class file lets a string be this long. */
export const FOLDING_BUDGET: Budget = { steps: 1e5, cells: 65535, depth: 1 };

export function allow(budget: Budget): void {
  machine.stepsLeft = budget.steps;
  machine.cellsLeft = budget.cells;
  machine.depthLeft = budget.depth;
}

export function beginCall(budget: Budget): void {
  allow(budget);
  machine.printed = '';
  machine.result = undefined;
  machine.call++;
  machine.branches = [];
}

export function exhaust(budget: keyof Budget): never {
  throw new Abort({ kind: 'exhausted', budget });
}

export function unsupported(construct: string): never {
  throw new Abort({ kind: 'unsupported', construct });
}

export function spend(steps: number): void {
  machine.stepsLeft -= steps;
  if (machine.stepsLeft < 0) exhaust('steps');
}

/** Pays for a pass over that many cells in native code, which is far quicker than a step for each. */
export const scan = (cells: number) => spend(Math.floor(cells / 16));

export function allocate(cells: number): void {
  machine.cellsLeft -= cells;
  if (machine.cellsLeft < 0) exhaust('cells');
}

export function print(text: string): void {
  allocate(text.length);
  machine.printed += text;
}

export class Branch {
  private lastCall = 0;

  constructor(private readonly id: number) {}

  take(): void {
    if (this.lastCall === machine.call) return;
    this.lastCall = machine.call;
    machine.branches.push(this.id);
  }
}

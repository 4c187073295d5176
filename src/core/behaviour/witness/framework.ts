import type { Subject } from '../../detectors/detector.ts';
import type { Program } from '../program.ts';
import type { Input, Value } from '../values.ts';

/** What the test looks at: the part of a call in which the two differ. */
export type Aspect = 'result' | 'arguments' | 'printed' | 'exception';

export interface Side {
  readonly label: 'A' | 'B';
  readonly subject: Subject;
  readonly program: Program;
  /** In the program's own types. */
  readonly input: Input;
}

export interface TestPlan {
  readonly aspect: Aspect;
  /** Whether a call is expected to hang, and needs a time limit. */
  readonly mayHang: boolean;
  /** One side where the other is in another language. */
  readonly sides: readonly Side[];
  /** With one side: what the other did. For `exception` it is whether that threw. */
  readonly expected?: Value;
}

export interface Framework {
  readonly name: string;
  readonly fileName: string;
  /** A whole test file, which fails for as long as the difference is there. */
  write(plan: TestPlan): Promise<string>;
}

export const HANG_SECONDS = 2;

export const indented = (lines: readonly string[], margin: string) =>
  lines.map((line) => line && margin + line).join('\n');

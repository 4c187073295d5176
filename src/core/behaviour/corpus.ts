import { hasEnded } from './difference.ts';
import type { Duel, Trial } from './duel.ts';
import { mix } from './hash.ts';
import type { Outcome } from './program.ts';
import type { Input } from './values.ts';

const MOST_PATHS = 300;

/** Keeps the inputs that took a new path, to be varied: coverage feedback as in AFL (Zalewski, 2014). */
export class Corpus {
  readonly inputs: Input[] = [];
  /** Those that reached a branch first, in that order. */
  readonly pioneers: Input[] = [];
  readonly reached: readonly [Uint8Array, Uint8Array];
  private readonly paths = new Set<number>();

  constructor({ programs: [a, b] }: Duel) {
    this.reached = [new Uint8Array(a.branchCount), new Uint8Array(b.branchCount)];
  }

  add({ input, a, b, difference }: Trial): void {
    let isNewBranch = false;
    const pathOf = ({ branches, ending }: Outcome, reached: Uint8Array) => {
      let path = ending.kind.length;
      for (const branch of branches) {
        path = (path + mix(1, branch)) | 0;
        isNewBranch ||= reached[branch] === 0;
        reached[branch] = 1;
      }
      return path;
    };
    const path = mix(mix(pathOf(a, this.reached[0]), pathOf(b, this.reached[1])), difference?.length ?? 0);
    if (!hasEnded(a) || !hasEnded(b)) return;
    // The frontier is worth more tries than one more mix of known branches.
    if (isNewBranch) this.inputs.push(input, input, input);
    if (isNewBranch) this.pioneers.push(input);
    if (this.paths.size < MOST_PATHS && this.paths.size < this.paths.add(path).size) this.inputs.push(input);
  }
}

import type { Subject } from '../../detectors/detector.ts';

/** For each line of a fragment, its share of what the network went by. The shares sum to at most 1. */
export type Emphasis = readonly number[];

/** `starts` are places in the code, or -1 for a weight that belongs to no line. */
export function emphasisByLine({ code }: Subject, starts: ArrayLike<number>, weights: ArrayLike<number>): Emphasis {
  const lineAt = new Uint32Array(code.length + 1);
  for (let at = 0; at < code.length; at++) lineAt[at + 1] = lineAt[at] + (code[at] === '\n' ? 1 : 0);
  const shares = Array<number>(lineAt[code.length] + 1).fill(0);
  for (let at = 0; at < starts.length; at++) if (starts[at] >= 0) shares[lineAt[starts[at]]] += weights[at];
  return shares;
}

/** `length` items from `a` in one list equal as many from `b` in the other. */
export interface Run {
  readonly a: number;
  readonly b: number;
  readonly length: number;
}

/** Of a value that is repeated more often than this, only the occurrences nearest in order are tried against each other. */
const TRIED_REPEATS = 64;

function maximalRuns(a: readonly number[], b: readonly number[]): Run[] {
  const places = new Map<number, number[]>();
  for (const [at, value] of b.entries()) if (!places.get(value)?.push(at)) places.set(value, [at]);
  const seen = new Map<number, number>();
  const runs: Run[] = [];
  /** By diagonal: where in `a` the last run on it ends. */
  const covered = new Int32Array(a.length + b.length);
  for (const [from, value] of a.entries()) {
    if (Number.isNaN(value)) continue;
    const all = places.get(value) ?? [];
    const repeat = seen.get(value) ?? 0;
    seen.set(value, repeat + 1);
    const first = Math.max(0, Math.min(repeat - TRIED_REPEATS / 2, all.length - TRIED_REPEATS));
    for (const to of all.slice(first, first + TRIED_REPEATS)) {
      const diagonal = from - to + b.length;
      if (covered[diagonal] > from) continue;
      let length = 1;
      while (from + length < a.length && a[from + length] === b[to + length]) length++;
      covered[diagonal] = from + length;
      runs.push({ a: from, b: to, length });
    }
  }
  return runs;
}

/**
 * Greedy string tiling (Wise, 1993): equal runs that do not overlap, the longest first, in any order.
 * NaN equals nothing. `merit` decides between runs of one length, and one whose merit is negative is refused.
 */
export function tile(a: readonly number[], b: readonly number[], merit: (run: Run) => number): Run[] {
  const byLength: Run[][] = [];
  const queue = (run: Run) => {
    byLength[run.length] ??= [];
    byLength[run.length].push(run);
  };
  maximalRuns(a, b).forEach(queue);
  const [takenA, takenB] = [new Uint8Array(a.length), new Uint8Array(b.length)];
  const tiles: Run[] = [];
  for (let length = byLength.length - 1; length > 0; length--) {
    const ranked = (byLength[length] ?? [])
      .map((run) => ({ run, merit: merit(run) }))
      .filter((entry) => entry.merit >= 0);
    for (const { run } of ranked.sort((first, second) => second.merit - first.merit)) {
      // What a longer tile left of this run waits for its turn.
      for (let from = 0, at = 0; at <= length; at++) {
        if (at < length && !takenA[run.a + at] && !takenB[run.b + at]) continue;
        if (at - from === length) {
          takenA.fill(1, run.a, run.a + length);
          takenB.fill(1, run.b, run.b + length);
          tiles.push(run);
        } else if (at > from) queue({ a: run.a + from, b: run.b + from, length: at - from });
        from = at + 1;
      }
    }
  }
  return tiles.sort((first, second) => first.a - second.a);
}

import { sortInPlace } from './collections/sorting.ts';
import { type Fn, raise } from './objects.ts';
import type { Stream } from './streams.ts';

export function limit(stream: Stream, count: bigint): Stream {
  const most = count < 0n ? raise('IllegalArgumentException', String(count)) : Number(count);
  function* first(items: Iterable<unknown>) {
    let left = most;
    if (left === 0) return;
    for (const item of items) {
      yield item;
      if (--left === 0) return;
    }
  }
  return stream.through(first, stream.size === undefined ? undefined : Math.min(stream.size, most));
}

export function skip(stream: Stream, count: bigint): Stream {
  const skipped = count < 0n ? raise('IllegalArgumentException', String(count)) : Number(count);
  let seen = 0;
  const rest = stream.filter(() => seen++ >= skipped);
  return rest.through((items) => items, stream.size === undefined ? undefined : Math.max(0, stream.size - skipped));
}

export function takeWhile(stream: Stream, test: Fn): Stream {
  return stream.through(function* (items) {
    for (const item of items) {
      if (!test(item)) return;
      yield item;
    }
  });
}

export function dropWhile(stream: Stream, test: Fn): Stream {
  let isDropping = true;
  return stream.filter((item) => {
    isDropping &&= Boolean(test(item));
    return !isDropping;
  });
}

export function sorted(stream: Stream, order: Fn<number>): Stream {
  return stream.through(function* (items) {
    yield* sortInPlace([...items], order);
  }, stream.size);
}

export function flatMap(stream: Stream, expand: Fn, cls = stream.cls): Stream {
  function* flattened(items: Iterable<unknown>) {
    for (const item of items) yield* (expand(item) as Stream | null)?.open() ?? [];
  }
  return stream.through(flattened, undefined, cls);
}

export function concat(first: Stream, second: Stream): Stream {
  const rest = second.open();
  function* both(items: Iterable<unknown>) {
    yield* items;
    yield* rest;
  }
  return first.through(
    both,
    first.size === undefined || second.size === undefined ? undefined : first.size + second.size,
  );
}

export function* iterate(seed: unknown, goesOn: Fn, next: Fn): Iterable<unknown> {
  for (let item = seed; goesOn(item); item = next(item)) yield item;
}

export function* generate(make: Fn): Iterable<unknown> {
  for (;;) yield make();
}

/** Without a seed, undefined for an empty stream. */
export function reduce(items: Iterable<unknown>, seed: unknown, combine: Fn): unknown {
  let result = seed;
  for (const item of items) result = result === undefined ? item : combine(result, item);
  return result;
}

export function anyMatch(stream: Stream, test: Fn): boolean {
  for (const item of stream.open()) if (test(item)) return true;
  return false;
}

export function count(stream: Stream): bigint {
  const items = stream.open();
  return BigInt(stream.size ?? (reduce(items, 0, (seen) => (seen as number) + 1) as number));
}

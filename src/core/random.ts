import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The same whole-number seed gives the same numbers everywhere. */
export function seededRandom(seed: number): Random {
  return randomLcg(seed + 1);
}

export function pick<T>(items: ArrayLike<T>, random: Random): T {
  return items[Math.floor(random() * items.length)];
}

export const shuffled = <T>(items: Iterable<T>, random: Random): T[] => shuffler(random)([...items]);

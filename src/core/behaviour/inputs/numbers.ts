import type { Value } from '../values.ts';
import type { Draft } from './draft.ts';

/** Integers with no width stay exact in JavaScript. */
const UNBOUNDED_BITS = 53;

const NUDGES = [0n, 0n, 0n, 1n, -1n];
const FLOAT_EDGES = [Number.NaN, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, -0, 0, 2 ** 31, 1e19];
const FLOAT_ENDS = {
  32: [3.4028234663852886e38, 2 ** -149, 1e-30, 1e30, 2 ** 24],
  64: [Number.MAX_VALUE, Number.MIN_VALUE, 1e-200, 1e200, 2 ** 53],
};

export function wrapInteger(value: bigint, bits: number | null): bigint {
  return BigInt.asIntN(bits ?? UNBOUNDED_BITS, value);
}

/** A number that an earlier value suggests: itself, or an index at or near its length. */
function echoOf(earlier: Value, { dice }: Draft): number | undefined {
  if (typeof earlier === 'bigint' || typeof earlier === 'number') return Number(earlier) + dice.pick([0, 0, 1, -1]);
  const length =
    typeof earlier === 'string'
      ? earlier.length
      : typeof earlier === 'object' && earlier?.kind === 'list'
        ? earlier.items.length
        : undefined;
  if (length === undefined) return undefined;
  return dice.pick([0, dice.between(0, length >> 1), dice.between(0, length), length + dice.between(-1, 1)]);
}

function quotedInteger({ dice, dictionary: { integers } }: Draft): bigint {
  const constant = dice.pick(integers);
  const roll = dice.fraction();
  if (roll < 0.7) return constant + dice.pick(NUDGES);
  if (roll < 0.78) return -constant;
  if (roll < 0.9) return constant * BigInt(dice.between(2, 12)) + dice.pick(NUDGES);
  return dice.chance(0.5) ? constant + dice.pick(integers) : constant * dice.pick(integers);
}

function largeInteger({ dice }: Draft, bits: number | null): bigint {
  // With no width there is no overflow to find, and loops over a larger number only run out of steps.
  const width = bits ?? 18;
  const roll = dice.fraction();
  if (roll < 0.35) return dice.pick([1n, -1n]) * ((1n << BigInt(width - 1)) - BigInt(dice.between(0, 1)));
  const size = dice.between(3, width - 1);
  const magnitude =
    roll < 0.55
      ? (1n << BigInt(size)) + dice.pick(NUDGES)
      : roll < 0.65
        ? 10n ** BigInt(Math.floor(size * 0.3)) + dice.pick(NUDGES)
        : dice.bits(size);
  return dice.chance(0.3) ? -magnitude : magnitude;
}

export function drawInteger(draft: Draft, bits: number | null): bigint {
  const { dice, range, made } = draft;
  if (draft.wild && dice.chance(0.3))
    return dice.chance(0.2) ? BigInt(dice.between(-3, 0)) : wrapInteger(largeInteger(draft, bits), bits);
  if (draft.dictionary.integers.length > 0 && dice.chance(draft.quoting))
    return wrapInteger(quotedInteger(draft), bits);
  if (made.length > 0 && dice.chance(draft.echoing)) {
    // Containers are recorded after their items, so the latest values are the likeliest to be indexed.
    const echo = echoOf(dice.chance(0.5) ? made[made.length - 1] : dice.pick(made), draft);
    if (Number.isSafeInteger(echo)) return wrapInteger(BigInt(echo as number), bits);
  }
  return wrapInteger(BigInt(dice.between(range[0], range[1])), bits);
}

function drawDouble(draft: Draft, bits: 32 | 64): number {
  const { dice, range, made } = draft;
  if (draft.wild && dice.chance(0.35)) {
    if (dice.chance(0.55)) return dice.pick(FLOAT_EDGES);
    const magnitude = dice.chance(0.5) ? dice.pick(FLOAT_ENDS[bits]) : dice.fraction() * 10 ** dice.between(-12, 12);
    return dice.chance(0.35) ? -magnitude : magnitude;
  }
  if (draft.dictionary.floats.length > 0 && dice.chance(draft.quoting))
    return dice.pick(draft.dictionary.floats) * dice.pick([1, 1, 1, 1, -1, 2, 0.5]) + dice.pick([0, 0, 0, 0.01, -0.01]);
  if (made.length > 0 && dice.chance(draft.echoing / 2)) {
    const earlier = dice.pick(made);
    if (typeof earlier === 'number') return earlier * dice.pick([1, 1, 1, 1, -1, 1 + 1e-7]);
  }
  const parts = dice.pick([1, 1, 2, 4, 10, 1000]);
  return dice.between(range[0] * parts, range[1] * parts) / parts;
}

export function drawFloat(draft: Draft, bits: 32 | 64): number {
  const value = drawDouble(draft, bits);
  return bits === 32 ? Math.fround(value) : value;
}

const DAY = 86_400_000;
const DATE_STEPS = [0, 1, 999, 1000, 60_000, 3_600_000, DAY / 2, DAY, 7 * DAY, 31 * DAY, 365 * DAY, 366 * DAY];

export function drawTime({ dice, made, wild }: Draft): number {
  const earlier = made.findLast((value) => typeof value === 'object' && value?.kind === 'date');
  if (earlier && dice.chance(0.7)) return earlier.time + dice.pick(DATE_STEPS) * dice.between(-2, 2);
  const year = wild ? dice.pick([1600, 1900, 1969, 1970, 2100, 2400]) : dice.between(1995, 2030);
  const month = dice.pick([0, 1, 11, dice.between(0, 11), dice.between(0, 11)]);
  const day = dice.pick([0, 1, dice.between(1, 31), dice.between(1, 31)]);
  const time = dice.pick([0, DAY / 2, DAY - 1, dice.between(0, 86_399) * 1000 + dice.between(0, 999)]);
  return Date.UTC(year, month, day) + time;
}

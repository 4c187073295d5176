import { libraryClass } from '../types/classes.ts';
import { unsupported } from './machine.ts';
import { compareNumbers, hashLong } from './numbers.ts';
import { JObject, peerOf, type Ref } from './objects.ts';

// Everything is in UTC. Days count from 1970-01-01, months from 0, and the year before 1 is 0.

export const DAY = 86_400_000;
/** 15 October 1582. The days before it are in the Julian calendar. */
const FIRST_GREGORIAN_DAY = -141_427;

export const floorMod = (a: number, b: number) => a - Math.floor(a / b) * b;

/** Counts from 1 March, so that a leap day ends the year (Hinnant, "chrono-Compatible Low-Level Date Algorithms"). */
function dayNumber(year: number, month: number, day: number, isGregorian: boolean): number {
  const months = year * 12 + month - 2;
  const years = Math.floor(months / 12);
  const julian = 365 * years + Math.floor(years / 4) + Math.floor((153 * floorMod(months, 12) + 2) / 5) + day - 719_471;
  return isGregorian ? julian - Math.floor(years / 100) + Math.floor(years / 400) + 2 : julian;
}

/** The month and the day may lie outside their ranges. */
export function dayOf(year: number, month: number, day: number): number {
  const gregorian = dayNumber(year, month, day, true);
  return gregorian >= FIRST_GREGORIAN_DAY ? gregorian : dayNumber(year, month, day, false);
}

/** The JDK has rules of its own for a field that overflows from one calendar into the other. */
export function withinOneCalendar(year: number, time: number): number {
  const isReformed = time >= FIRST_GREGORIAN_DAY * DAY;
  return (isReformed ? year < 1582 : year > 1582)
    ? unsupported('a date that overflows past the calendar reform')
    : time;
}

export function dateOf(days: number): { year: number; month: number; day: number } {
  const isGregorian = days >= FIRST_GREGORIAN_DAY;
  let months = Math.floor(((days + 719_530) / (isGregorian ? 365.2425 : 365.25)) * 12) + 1;
  while (dayNumber(0, months, 1, isGregorian) > days) months--;
  return {
    year: Math.floor(months / 12),
    month: floorMod(months, 12),
    day: days - dayNumber(0, months, 1, isGregorian) + 1,
  };
}

/** 0 is Sunday. */
export const weekdayOf = (days: number) => floorMod(days + 4, 7);

/** NaN stands for what the clock would have given. */
export function exactTime(time: number): number {
  if (Number.isNaN(time)) unsupported('the clock');
  return Number.isSafeInteger(time) ? time : unsupported('a date more than 285,000 years away');
}

export class JDate extends JObject {
  readonly cls = libraryClass('Date');

  constructor(public time: number) {
    super();
    exactTime(time);
  }

  get days(): number {
    return Math.floor(this.time / DAY);
  }

  override equals(other: Ref): boolean {
    return other instanceof JDate && other.time === this.time;
  }

  override hash(): number {
    return hashLong(BigInt(this.time));
  }

  override compareTo(other: Ref): number {
    return compareNumbers(this.time, peerOf(this, other).time);
  }

  override show(): string {
    const { year, month, day } = dateOf(this.days);
    const weekday = 'SunMonTueWedThuFriSat'.substr(3 * weekdayOf(this.days), 3);
    const monthName = 'JanFebMarAprMayJunJulAugSepOctNovDec'.substr(3 * month, 3);
    const clock = new Date(floorMod(this.time, DAY)).toISOString().slice(11, 19);
    return `${weekday} ${monthName} ${String(day).padStart(2, '0')} ${clock} UTC ${year > 0 ? year : 1 - year}`;
  }
}

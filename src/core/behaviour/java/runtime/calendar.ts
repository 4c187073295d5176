import { libraryClass } from '../types/classes.ts';
import { DAY, dateOf, dayOf, exactTime, floorMod, weekdayOf, withinOneCalendar } from './dates.ts';
import { spend, unsupported } from './machine.ts';
import { compareNumbers } from './numbers.ts';
import { JObject, peerOf, type Ref, raise } from './objects.ts';

/** In the order of their numbers. */
export const FIELD_NAMES = [
  'ERA',
  'YEAR',
  'MONTH',
  'WEEK_OF_YEAR',
  'WEEK_OF_MONTH',
  'DAY_OF_MONTH',
  'DAY_OF_YEAR',
  'DAY_OF_WEEK',
  'DAY_OF_WEEK_IN_MONTH',
  'AM_PM',
  'HOUR',
  'HOUR_OF_DAY',
  'MINUTE',
  'SECOND',
  'MILLISECOND',
  'ZONE_OFFSET',
  'DST_OFFSET',
] as const;

export type FieldName = (typeof FIELD_NAMES)[number];
type Fields = Record<FieldName, number>;

const HOUR = 3_600_000;
const WEEK = 7 * DAY;
const LENGTHS: Partial<Fields> = {
  WEEK_OF_YEAR: WEEK,
  WEEK_OF_MONTH: WEEK,
  DAY_OF_WEEK_IN_MONTH: WEEK,
  DAY_OF_MONTH: DAY,
  DAY_OF_YEAR: DAY,
  DAY_OF_WEEK: DAY,
  AM_PM: 12 * HOUR,
  HOUR,
  HOUR_OF_DAY: HOUR,
  MINUTE: 60_000,
  SECOND: 1000,
  MILLISECOND: 1,
};

const sundayOf = (days: number) => days - weekdayOf(days);

/** Weeks are as in the United States: they start on Sunday, and the first is the one that holds the 1st. */
function fieldsAt(days: number, time: number): Fields {
  spend(5);
  const { year, month, day } = dateOf(days);
  const week = (first: number) => (sundayOf(days) - sundayOf(first)) / 7 + 1;
  const hours = Math.floor(time / HOUR);
  return {
    ERA: year <= 0 ? 0 : 1,
    YEAR: year <= 0 ? 1 - year : year,
    MONTH: month,
    WEEK_OF_YEAR: sundayOf(days) === sundayOf(dayOf(year + 1, 0, 1)) ? 1 : week(dayOf(year, 0, 1)),
    WEEK_OF_MONTH: week(dayOf(year, month, 1)),
    DAY_OF_MONTH: day,
    DAY_OF_YEAR: days - dayOf(year, 0, 1) + 1,
    DAY_OF_WEEK: weekdayOf(days) + 1,
    DAY_OF_WEEK_IN_MONTH: Math.floor((days - dayOf(year, month, 1)) / 7) + 1,
    AM_PM: Math.floor(hours / 12),
    HOUR: hours % 12,
    HOUR_OF_DAY: hours,
    MINUTE: Math.floor(time / 60_000) % 60,
    SECOND: Math.floor(time / 1000) % 60,
    MILLISECOND: time % 1000,
    ZONE_OFFSET: 0,
    DST_OFFSET: 0,
  };
}

export const fieldName = (field: number) => FIELD_NAMES[field] ?? raise('ArrayIndexOutOfBoundsException');

const CLOCK_FIELDS = ['HOUR_OF_DAY', 'MINUTE', 'SECOND', 'MILLISECOND'] as const;
const CLOCK_MAXIMA: Partial<Fields> = {
  MONTH: 11,
  DAY_OF_WEEK: 7,
  HOUR: 11,
  HOUR_OF_DAY: 23,
  MINUTE: 59,
  SECOND: 59,
  MILLISECOND: 999,
};

/** A lenient GregorianCalendar. A field that only the clock could give is NaN, and ends the call if it is read. */
export class Calendar extends JObject {
  readonly cls = libraryClass('GregorianCalendar');
  private fields!: Fields;
  /** The fields set since the others were last worked out, latest last. */
  private pending: FieldName[] = [];

  constructor(time: number) {
    super();
    this.setTime(time);
  }

  setTime(time: number): void {
    if (!Number.isNaN(time)) exactTime(time);
    this.fields = fieldsAt(Math.floor(time / DAY), floorMod(time, DAY));
    this.pending = [];
  }

  private get year(): number {
    return this.fields.ERA === 0 ? 1 - this.fields.YEAR : this.fields.YEAR;
  }

  private latest(...names: FieldName[]): FieldName | undefined {
    return this.pending.findLast((name) => names.includes(name));
  }

  private get days(): number {
    const { fields, year } = this;
    const chosen = this.latest('DAY_OF_MONTH', 'DAY_OF_YEAR', 'DAY_OF_WEEK');
    if (chosen === 'DAY_OF_YEAR') return dayOf(year, 0, fields.DAY_OF_YEAR);
    if (chosen !== 'DAY_OF_WEEK') return dayOf(year, fields.MONTH, fields.DAY_OF_MONTH);
    return (
      sundayOf(dayOf(year, fields.MONTH, 1)) + 7 * (fields.WEEK_OF_MONTH - 1) + floorMod(fields.DAY_OF_WEEK - 1, 7)
    );
  }

  private get timeOfDay(): number {
    const { fields } = this;
    const usesHalves = (this.latest('HOUR', 'AM_PM', 'HOUR_OF_DAY') ?? 'HOUR_OF_DAY') !== 'HOUR_OF_DAY';
    const hours = usesHalves ? fields.AM_PM * 12 + fields.HOUR : fields.HOUR_OF_DAY;
    return ((hours * 60 + fields.MINUTE) * 60 + fields.SECOND) * 1000 + fields.MILLISECOND;
  }

  get time(): number {
    this.complete();
    return this.peekedTime;
  }

  /** The time, without the side effect that `time` has on fields that are set next. */
  get peekedTime(): number {
    return exactTime(withinOneCalendar(this.year, this.days * DAY + this.timeOfDay));
  }

  private complete(): void {
    if (this.pending.length === 0) return;
    const { days, timeOfDay, fields } = this;
    // An unknown time of day stays within its day only if no part of it was set out of range.
    const overflows = (name: FieldName) => fields[name] < 0 || fields[name] > (CLOCK_MAXIMA[name] ?? 1);
    withinOneCalendar(this.year, days * DAY + (timeOfDay || 0));
    if (!Number.isNaN(timeOfDay)) this.setTime(days * DAY + timeOfDay);
    else if ([...CLOCK_FIELDS, 'HOUR' as const, 'AM_PM' as const].some(overflows)) unsupported('the clock');
    else [this.fields, this.pending] = [fieldsAt(days, timeOfDay), []];
  }

  get(name: FieldName): number {
    this.complete();
    if (name === 'ERA') exactTime(this.fields.YEAR);
    if (this.fields.YEAR === 1582 && name.includes('WEEK_')) unsupported('weeks in the year of the calendar reform');
    return exactTime(this.fields[name]);
  }

  set(name: FieldName, value: number): void {
    if (/WEEK_|OFFSET|ERA/.test(name)) unsupported(`setting Calendar.${name}`);
    this.fields[name] = value;
    this.pending = [...this.pending.filter((other) => other !== name), name];
  }

  add(name: FieldName, amount: number): void {
    if (amount === 0) return;
    this.complete();
    const length = LENGTHS[name];
    const { days, timeOfDay, fields, year } = this;
    if (length && length % DAY === 0) this.moveTo(days + (amount * length) / DAY, timeOfDay);
    else if (length) this.setTime(this.time + amount * length);
    else if (year > 0 && (name === 'YEAR' || name === 'MONTH')) {
      const month = fields.MONTH + amount * (name === 'YEAR' ? 12 : 1);
      if (year + Math.floor(month / 12) === 1582) unsupported('adding months in the year of the calendar reform');
      this.moveTo(Math.min(dayOf(year, month, fields.DAY_OF_MONTH), dayOf(year, month + 1, 1) - 1), timeOfDay);
    } else unsupported(`adding to Calendar.${name} of this date`);
  }

  private moveTo(days: number, timeOfDay: number): void {
    exactTime(days * DAY);
    this.fields = fieldsAt(days, timeOfDay);
  }

  actualMaximum(name: FieldName): number {
    const copy = this.copy();
    copy.complete();
    const { year, fields } = copy;
    if (name === 'DAY_OF_MONTH') return exactTime(dateOf(dayOf(year, fields.MONTH + 1, 1) - 1).day);
    if (name === 'DAY_OF_YEAR') return exactTime(dayOf(year + 1, 0, 1) - dayOf(year, 0, 1));
    return CLOCK_MAXIMA[name] ?? unsupported(`the maximum of Calendar.${name}`);
  }

  copy(): Calendar {
    return Object.assign(new Calendar(0), { fields: { ...this.fields }, pending: this.pending });
  }

  override equals(other: Ref): boolean {
    return other instanceof Calendar && this.compareTo(other) === 0;
  }

  override hash(): number {
    return unsupported('the hash of a Calendar');
  }

  override compareTo(other: Ref): number {
    return compareNumbers(this.peekedTime, peerOf<Calendar>(this, other).peekedTime);
  }
}

import { Calendar, FIELD_NAMES, fieldName } from '../runtime/calendar.ts';
import { DAY, dateOf, dayOf, floorMod, JDate, weekdayOf, withinOneCalendar } from '../runtime/dates.ts';
import { unsupported } from '../runtime/machine.ts';
import { raise } from '../runtime/objects.ts';
import { declare } from './table.ts';

const MONTHS = 'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER';
const WEEKDAYS = 'SUNDAY MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY';
const PARTS = ['YEAR', 'MONTH', 'DAY_OF_MONTH', 'HOUR_OF_DAY', 'MINUTE', 'SECOND'] as const;
const DATE_PARTS = ['Year', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds'];

const timeOf = (year: number, month: number, day: number, hours = 0, minutes = 0, seconds = 0) =>
  withinOneCalendar(year, dayOf(year, month, day) * DAY + ((hours * 60 + minutes) * 60 + seconds) * 1000);
const newDate = (...[year, ...rest]: Parameters<typeof timeOf>) => new JDate(timeOf((year + 1900) | 0, ...rest));

/** In the order of DATE_PARTS. */
function partsOf({ days, time }: JDate): Parameters<typeof timeOf> {
  const { year, month, day } = dateOf(days);
  const seconds = Math.floor(floorMod(time, DAY) / 1000);
  return [
    (year > 0 ? year : 1 - year) - 1900,
    month,
    day,
    Math.floor(seconds / 3600),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ];
}

const dates = declare<JDate>('class java.util.Date extends Comparable<Date>, Cloneable, Serializable').add({
  'new()': () => new JDate(Number.NaN),
  'new(long)': (time) => new JDate(Number(time)),
  'new(int, int, int)': newDate,
  'new(int, int, int, int, int)': newDate,
  'new(int, int, int, int, int, int)': newDate,
  'long getTime()': ({ time }) => BigInt(time),
  'void setTime(long)': (self, time) => Object.assign(self, { time: new JDate(Number(time)).time }),
  'boolean before(Date)': (self, other) => self.time < other.time,
  'boolean after(Date)': (self, other) => self.time > other.time,
  'int getDay()': ({ days }) => weekdayOf(days),
  'int getTimezoneOffset()': () => 0,
  'Object clone()': ({ time }) => new JDate(time),
});
for (const [at, name] of DATE_PARTS.entries())
  dates.add({
    [`int get${name}()`]: (self: JDate) => partsOf(self)[at],
    [`void set${name}(int)`]: (self: JDate, value: number) => {
      self.time =
        newDate(...(partsOf(self).with(at, value) as Parameters<typeof timeOf>)).time + floorMod(self.time, 1000);
    },
  });

function setParts(calendar: Calendar, ...values: number[]): Calendar {
  for (const [at, value] of values.entries()) calendar.set(PARTS[at], value);
  return calendar;
}

const now = () => new Calendar(Number.NaN);
const newCalendar = (...values: number[]) => setParts(new Calendar(0), ...values);

const calendars = declare<Calendar>(
  'class java.util.Calendar extends Comparable<Calendar>, Cloneable, Serializable',
).add({
  'static int DATE': 5,
  'static int AM': 0,
  'static int PM': 1,
  'static Calendar getInstance()': now,
  'static Calendar getInstance(Locale)': (locale) =>
    /^en(_US)?$/.test(locale.show()) ? now() : unsupported('a calendar of another country'),
  'int get(int)': (self, field) => self.get(fieldName(field)),
  'void set(int, int)': (self, field, value) => self.set(fieldName(field), value),
  'void set(int, int, int)': setParts,
  'void set(int, int, int, int, int)': setParts,
  'void set(int, int, int, int, int, int)': setParts,
  'void add(int, int)': (self, field, amount) =>
    amount !== 0 && self.add(FIELD_NAMES[field] ?? raise('IllegalArgumentException'), amount),
  'void clear()': (self) => self.setTime(0),
  'Date getTime()': ({ time }) => new JDate(time),
  'void setTime(Date)': (self, { time }) => self.setTime(time),
  'long getTimeInMillis()': ({ time }) => BigInt(time),
  'void setTimeInMillis(long)': (self, time) => self.setTime(Number(time)),
  'boolean before(Object)': (self, other) => other instanceof Calendar && self.compareTo(other) < 0,
  'boolean after(Object)': (self, other) => other instanceof Calendar && self.compareTo(other) > 0,
  'int getActualMaximum(int)': (self, field) => self.actualMaximum(fieldName(field)),
  'int getFirstDayOfWeek()': () => 1,
  'Object clone()': (self) => self.copy(),
});
for (const [names, first] of [
  [FIELD_NAMES, 0],
  [MONTHS.split(' '), 0],
  [WEEKDAYS.split(' '), 1],
] as const)
  for (const [at, name] of names.entries()) calendars.add({ [`static int ${name}`]: first + at });

declare<Calendar>('class java.util.GregorianCalendar extends Calendar').add({
  'static int BC': 0,
  'static int AD': 1,
  'new()': now,
  'new(int, int, int)': newCalendar,
  'new(int, int, int, int, int)': newCalendar,
  'new(int, int, int, int, int, int)': newCalendar,
  'boolean isLeapYear(int)': (_, year) => year % 4 === 0 && (year <= 1582 || year % 100 !== 0 || year % 400 === 0),
});

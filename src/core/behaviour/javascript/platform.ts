// Runs inside QuickJS: what everyday code expects of Node or a browser, and the language itself lacks.

function inspect(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth > 0 ? `'${value}'` : value;
  if (typeof value === 'bigint') return `${value}n`;
  if (value instanceof Date) return String(value.toJSON());
  if (typeof value !== 'object' || value === null || value instanceof RegExp || value instanceof Error)
    return Object.is(value, -0) ? '-0' : String(value);
  if (depth > 2) return `[${value.constructor?.name}]`;
  const inner = (of: unknown) => inspect(of, depth + 1);
  const within = (open: string, items: string[], close = '}') =>
    items.length > 0 ? `${open} ${items.join(', ')} ${close}` : open + close;
  if (Array.isArray(value)) return within('[', value.map(inner), ']');
  if (value instanceof Set) return within(`Set(${value.size}) {`, [...value].map(inner));
  if (value instanceof Map)
    return within(
      `Map(${value.size}) {`,
      [...value].map((entry) => entry.map(inner).join(' => ')),
    );
  const keyOf = (key: string) => (/^[a-z_]\w*$/i.test(key) ? key : inner(key));
  return within(
    '{',
    Object.entries(value).map(([key, of]) => `${keyOf(key)}: ${inner(of)}`),
  );
}

const PLACEHOLDERS: Record<string, (value: string) => unknown> = {
  s: (value) => value,
  d: Number,
  i: (value) => Number.parseInt(value, 10),
  f: Number.parseFloat,
};

/** What Node's `console.log` prints, but that a long value stays on one line. */
export function format(...values: unknown[]): string {
  if (typeof values[0] === 'string' && values.length > 1)
    values[0] = values[0].replace(/%([sdif%])/g, (all, letter) => {
      if (letter === '%') return '%';
      return values.length > 1 ? inspect(PLACEHOLDERS[letter](values.splice(1, 1)[0] as string)) : all;
    });
  return values.map((value) => inspect(value)).join(' ');
}

export function structuredClone(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return new Date(value);
  if (Array.isArray(value)) return value.map(structuredClone);
  if (value instanceof Set) return new Set([...value].map(structuredClone));
  const entries = structuredClone(value instanceof Map ? [...value] : Object.entries(value)) as [string, unknown][];
  return value instanceof Map ? new Map(entries) : Object.fromEntries(entries);
}

/** ASCII in the order of Unicode's default collation, which English follows. */
const COLLATED = '\t\n\r _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz';

/** As `localeCompare`: by letters, then lower case first. Undefined beyond ASCII. */
export function collate(a: string, b: string): number | undefined {
  if (/[^\t\n\r -~]/.test(a + b)) return undefined;
  const keyOf = (text: string) =>
    `${text.toLowerCase().replace(/./gs, (letter) => String.fromCharCode(1 + COLLATED.indexOf(letter)))}\0${text.replace(/[^A-Z]/g, ' ')}`;
  const [x, y] = [a, b].map(keyOf);
  return Number(x > y) - Number(x < y);
}

/** Texts that every engine reads as the same date, or as none. */
export const PLAIN_DATE = /^(\D*|\d{4}-\d\d-\d\d(T\d\d(:\d\d)+(\.\d{3})?Z?)?|[A-Z][a-z]+ \d\d?, \d{4})$/;

/** Insertion is too slow for a longer list. */
export const SHORT_LIST = 2000;

/**
 * Sorts with the comparisons that V8's Timsort makes on up to 63 items, so that a comparator which contradicts itself, such as
 * `(a, b) => a > b`, gives the order that it gives in Node and Chrome.
 */
export function sortAsV8<T>(items: T[], compare: (a: T, b: T) => number): T[] {
  const isBefore = (a: T, b: T) => compare(a, b) < 0;
  const isDescending = items.length > 1 && isBefore(items[1], items[0]);
  let run = 2;
  while (run < items.length && isBefore(items[run], items[run - 1]) === isDescending) run++;
  const sorted = isDescending ? items.slice(0, run).reverse() : items.slice(0, run);
  for (const item of items.slice(run)) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(item, sorted[middle])) high = middle;
      else low = middle + 1;
    }
    sorted.splice(low, 0, item);
  }
  return Object.assign(items, sorted);
}

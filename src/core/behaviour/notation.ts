import { formatCount } from '../format.ts';
import type { Outcome } from './program.ts';
import type { Input, Value } from './values.ts';

/** With every character that would be invisible or misleading escaped, as Java, Python and JavaScript all read it. */
export function quoted(text: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]/g, escaped);
}

export function floatText(value: number): string {
  const text = Object.is(value, -0) ? '-0' : String(value);
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

/** A value as users read and type it, the same for every language. */
export function show(value: Value): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number') return floatText(value);
  if (typeof value !== 'object' || value === null) return String(value);
  switch (value.kind) {
    case 'char':
      return `'${quoted(String.fromCharCode(value.code)).slice(1, -1).replace("'", "\\'")}'`;
    case 'date':
      return `Date("${new Date(value.time).toJSON()}")`;
    case 'list':
      return `[${value.items.map(show).join(', ')}]`;
    case 'set':
      return `{${value.items.map(show).join(', ')}}`;
    case 'map':
      return `{${value.entries.map(([key, of]) => `${show(key)}: ${show(of)}`).join(', ')}}`;
    case 'object':
      return value.fields.length > 0 ? `${value.type}(${value.fields.map(show).join(', ')})` : value.type;
  }
}

/** For each argument, the index of the first that is the same object. */
export function aliasesOf(input: Input): number[] {
  return input.map((value, at) =>
    typeof value === 'object' && value !== null && value.kind !== 'char' ? input.indexOf(value) : at,
  );
}

/** An argument that is the same object as an earlier one is shown as that one's name. */
export function showInput(input: Input, names: readonly string[]): string[] {
  return aliasesOf(input).map((first, at) => (first < at ? names[first] : show(input[at])));
}

const BUDGET_WORDS = { steps: 'did not stop', cells: 'ran out of memory', depth: 'recursed too deeply' };

export function showEnding({ ending, steps }: Outcome): string {
  switch (ending.kind) {
    case 'returned':
      return `returned ${show(ending.value)}`;
    case 'threw':
      return `threw ${ending.error}${ending.message ? `: ${ending.message}` : ''}`;
    case 'exhausted':
      return `${BUDGET_WORDS[ending.budget]}${steps > 1 ? ` in ${formatCount(steps)} steps` : ''}`;
    case 'unsupported':
      return `cannot be run: ${ending.construct}`;
  }
}

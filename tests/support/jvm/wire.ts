import { aliasesOf } from '../../../src/core/behaviour/notation.ts';

// Values as words, each a letter and its content, with a container's items after it.

export const hexOf = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');

function write(value) {
  if (value === null) return 'n';
  if (typeof value === 'string') return `s${hexOf(value)}`;
  if (typeof value === 'number') return `d${Object.is(value, -0) ? '-0' : value}`;
  if (typeof value !== 'object') return `${typeof value === 'bigint' ? 'i' : 'b'}${value}`;
  if (value.kind === 'char' || value.kind === 'date')
    return value.kind === 'char' ? `c${value.code}` : `t${value.time}`;
  const parts = value.items ?? value.entries ?? value.fields;
  const head = value.kind === 'object' ? `o${parts.length}:${value.type}` : value.kind[0].toUpperCase() + parts.length;
  return [head, ...parts.flat().map(write)].join(' ');
}

export const writeInput = (input) =>
  aliasesOf(input)
    .map((first, at) => (first < at ? `@${first}` : write(input[at])))
    .join(' ');

/** Takes one value from an iterator of words; undefined for an argument that did not change. */
export function readValue(words) {
  const word = words.next().value;
  const rest = word.slice(1);
  const several = (read = () => readValue(words)) => Array.from({ length: Number.parseInt(rest, 10) }, read);
  return {
    '=': () => undefined,
    n: () => null,
    b: () => rest === 'true',
    i: () => BigInt(rest),
    d: () => Number(rest),
    s: () => Buffer.from(rest, 'hex').swap16().toString('utf16le'),
    c: () => ({ kind: 'char', code: Number(rest) }),
    t: () => ({ kind: 'date', time: Number(rest) }),
    L: () => ({ kind: 'list', items: several() }),
    S: () => ({ kind: 'set', items: several() }),
    M: () => ({ kind: 'map', entries: several(() => [readValue(words), readValue(words)]) }),
    o: () => ({ kind: 'object', type: rest.replace(/^\d+:/, ''), fields: several() }),
  }[word[0]]();
}

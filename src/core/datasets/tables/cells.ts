import { Label, Split } from '../dataset.ts';

export const SAMPLE_ROWS = 50;

/** A name or keyword without its letter case, width, spacing and punctuation. */
export const keyword = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** An id, type or group, without what exports leave around it. */
export const tidy = (cell: string) => cell.replaceAll('\0', '').trim().normalize('NFC');

export function cellOf(value: unknown): string {
  if (value instanceof Uint8Array) return new TextDecoder().decode(value);
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

const LABEL_WORDS = new Map<string, number>([
  ...['true', 'yes', 't', 'y', 'clone'].map((word) => [word, Label.clone] as const),
  ...['false', 'no', 'f', 'n', 'nonclone', 'notclone'].map((word) => [word, Label.nonClone] as const),
]);

/** Undefined for a cell that holds something other than a label. */
export function labelIn(cell: string): number | undefined {
  const text = tidy(cell).normalize('NFKC').replace('\u2212', '-').replace(',', '.');
  if (text === '') return Label.unknown;
  const number = Number(text);
  if (number === 1) return Label.clone;
  return number === 0 || number === -1 ? Label.nonClone : LABEL_WORDS.get(keyword(text));
}

/** Validation rows count as training rows: both are for tuning. */
export function splitIn(cell: string): number | undefined {
  const word = keyword(cell);
  if (word === '') return Split.none;
  if (/^(train|val|dev)/.test(word)) return Split.train;
  return word.startsWith('test') ? Split.test : undefined;
}

/** Has the punctuation of code, which ids, labels and prose lack. */
export const looksLikeCode = (cell: string) =>
  /\w\(|[{};]\s*$|\w ?[-+:]?= ?\S|^\s*(def|import|return) /m.test(cell.slice(0, 5000));

/** A column repeats a few values, so each is worked out once. */
export function remembering<T>(read: (cell: string) => T): (cell: string) => T {
  const known = new Map<string, T>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, read(cell));
    return known.get(cell) as T;
  };
}

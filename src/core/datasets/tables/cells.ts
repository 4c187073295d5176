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

/** The digits of a whole number that a spreadsheet respelled, as 12000.0, 12000,0, 1.2E+04 or 12,000. */
export function wholeNumberIn(cell: string): string | undefined {
  const text = cell
    .normalize('NFKC')
    .replace(/^\d{1,3}([,. ']\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''))
    .replace(',', '.');
  const isRespelled = /^\d+(\.0+|(\.\d+)?e\+\d+)$/i.test(text) || (text !== cell && /^\d+$/.test(text));
  return isRespelled && Number.isSafeInteger(+text) ? `${+text}` : undefined;
}

/** R, pandas, databases and spreadsheets each have a word for an empty cell. */
export const withoutMissing = (cell: string) => (/^\s*(#?n\/a|<?na>?|nan|null|none|\\N)\s*$/i.test(cell) ? '' : cell);

export function cellOf(value: unknown): string {
  if (value instanceof Uint8Array) return new TextDecoder().decode(value);
  return value === undefined || Number.isNaN(value) || typeof value === 'object' ? '' : String(value);
}

/** A spreadsheet saves true and false in its own language. */
const LABEL_WORDS = new Map<string, number>([
  ...'true yes t y clone wahr vrai verdadero vero verdadeiro waar истина'
    .split(' ')
    .map((word) => [word, Label.clone] as const),
  ...'false no f n nonclone notclone falsch faux falso onwaar ложь'
    .split(' ')
    .map((word) => [word, Label.nonClone] as const),
]);

/** Undefined for a cell that holds something other than a label. */
export function labelIn(cell: string): number | undefined {
  const text = tidy(cell).normalize('NFKC').replace('\u2212', '-').replace(',', '.');
  if (text === '') return Label.unknown;
  const number = Number(text);
  if (number === 1) return Label.clone;
  return number === 0 || number === -1 ? Label.nonClone : LABEL_WORDS.get(keyword(text));
}

export const isLabel = (cell: string) => (labelIn(cell) ?? Label.unknown) !== Label.unknown;

/** Validation rows count as training rows: both are for tuning. */
export function splitIn(cell: string): number | undefined {
  const word = keyword(cell);
  if (word === '') return Split.none;
  if (/^(train|val|dev)/.test(word)) return Split.train;
  return word.startsWith('test') ? Split.test : undefined;
}

/** Such as `Shop.total(int, int)` or `Main(2).java`. */
const NAME_WITH_BRACKETS = /^[^\s;{}=]{0,300}(?:, [^\s;{}=]{1,100}){0,20}$/;

/** Has the punctuation of code, which ids, labels and prose lack. */
export const looksLikeCode = (cell: string) =>
  /\w\(|[{};]\s*$|\w ?[-+:]?= ?\S|^\s*(def|import|return) /m.test(cell.slice(0, 5000)) &&
  !NAME_WITH_BRACKETS.test(cell);

/** Gives every way of typing a type or a group its first spelling. Groups may be ids, so their letter case counts. */
export function firstSpellings(foldsCase: boolean): (cell: string) => string {
  const spellings = new Map<string, string>();
  return remembering((cell) => {
    const plain = wholeNumberIn(tidy(cell)) ?? tidy(cell);
    const key = foldsCase ? plain.normalize('NFKC').toLowerCase().replace(/\.$/, '') : plain;
    if (!spellings.has(key)) spellings.set(key, plain);
    return spellings.get(key) as string;
  });
}

/** A column repeats a few values, so each is worked out once. */
export function remembering<T>(read: (cell: string) => T): (cell: string) => T {
  const known = new Map<string, T>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, read(cell));
    return known.get(cell) as T;
  };
}

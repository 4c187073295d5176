import type { Value } from '../values.ts';

/** What the code under test mentions, sorted by where an input could use it. */
export interface Dictionary {
  /** In source order, with repeats, so that a run of them can spell a magic header. */
  readonly sequence: readonly bigint[];
  readonly integers: readonly bigint[];
  readonly floats: readonly number[];
  readonly words: readonly string[];
  readonly letters: readonly string[];
}

const LONGEST_WORD = 40;

export function dictionaryOf(constants: readonly Value[]): Dictionary {
  const sequence: bigint[] = [];
  const floats = new Set<number>();
  const words = new Set<string>();
  const letters = new Set<string>();
  for (const constant of constants) {
    if (typeof constant === 'bigint') {
      sequence.push(constant);
      floats.add(Number(constant));
      // Code often spells a character as its number.
      if (constant >= 9n && constant <= 0xffffn) letters.add(String.fromCharCode(Number(constant)));
    } else if (typeof constant === 'number') {
      floats.add(constant);
      if (Number.isSafeInteger(constant)) sequence.push(BigInt(constant));
    } else if (typeof constant === 'string') {
      if (constant !== '' && constant.length <= LONGEST_WORD) words.add(constant);
      // A pattern's words and a table's entries are what the code looks for.
      for (const word of constant.match(/\w{2,}/g)?.slice(0, 12) ?? []) words.add(word.slice(0, LONGEST_WORD));
      for (const letter of constant.slice(0, 2 * LONGEST_WORD)) letters.add(letter);
    } else if (typeof constant === 'object' && constant?.kind === 'char') {
      sequence.push(BigInt(constant.code));
      words.add(String.fromCharCode(constant.code));
      letters.add(String.fromCharCode(constant.code));
    }
  }
  return { sequence, integers: [...new Set(sequence)], floats: [...floats], words: [...words], letters: [...letters] };
}

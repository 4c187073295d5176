import type { Value } from '../values.ts';
import type { Dice } from './dice.ts';
import type { Dictionary } from './dictionary.ts';

/**
 * One input in the making. Its values share a range, an alphabet and a length, which is what makes them meet:
 * swarm testing (Groce et al., ISSTA 2012).
 */
export interface Draft {
  readonly dice: Dice;
  readonly dictionary: Dictionary;
  /** Whether it may hold null, NaN, the ends of a type's range, and rare characters. */
  readonly wild: boolean;
  readonly range: readonly [low: number, high: number];
  /** The pieces that its strings are made of. */
  readonly alphabet: readonly string[];
  readonly length: number;
  /** How often a value is taken from the dictionary. */
  readonly quoting: number;
  /** How often a value is derived from one of `made`. */
  readonly echoing: number;
  /** A fraction that picks the type of most of its values, where any type will do. */
  readonly theme: number;
  readonly isInObject?: boolean;
  /** Its values so far, nested ones included. */
  readonly made: Value[];
}

const RANGES = [
  [0, 1],
  [0, 3],
  [0, 5],
  [1, 9],
  [1, 9],
  [0, 20],
  [0, 20],
  [0, 130],
  [0, 1100],
  [-2, 2],
  [-9, 9],
  [-130, 130],
] as const;

const LENGTHS = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 8, 9, 10, 12, 16, 20];

const PLAIN_ALPHABETS = [
  'ab',
  'ab',
  'abc ',
  'aAbB',
  'abcdefghijklmnopqrstuvwxyz',
  'aeiouyAEIOUYbcdxzBCZ ',
  'abzABZ019 _-.,',
  '01',
  '0123456789',
  '0123456789abcdefABCDEF',
  'a  \t\n\r',
  'ab./\\:',
  ' !"#$%&\'()*+,-./09:;<=>?@AZ[\\]^_`az{|}~',
].map((letters) => [...letters]);

/** Characters on which case mapping, trimming, digit tests and encodings have surprises. */
export const RARE_LETTERS = [
  ...'\0\x01\b\v\f\x1c\x1f\x7f\x80\x85\xa0µÉßéÿĀİıſΣςя٣\u2003\u2028\u212a\u3000中\uff11\uff21\uffff😀',
];

function chooseAlphabet(dice: Dice, { words, letters }: Dictionary, wild: boolean): readonly string[] {
  if (wild && dice.chance(0.35)) return [dice.pick(RARE_LETTERS), dice.pick(RARE_LETTERS), dice.pick('aAiIsk1 ')];
  if (letters.length === 0 || dice.chance(words.length > 0 ? 0.3 : 0.8)) return dice.pick(PLAIN_ALPHABETS);
  const pieces = words.length > 0 && dice.chance(0.65) ? words : letters;
  const own = dice.chance(0.5) ? pieces : [dice.pick(pieces), dice.pick(pieces), dice.pick(pieces)];
  if (dice.chance(0.25)) return own;
  const filler = dice.pick(PLAIN_ALPHABETS);
  return [...own, dice.pick(filler), dice.pick(filler), dice.pick('ab1 ')];
}

export function startDraft(dice: Dice, dictionary: Dictionary, wild: boolean): Draft {
  const mentioned = dictionary.integers.length > 0 && dice.chance(0.15) ? Number(dice.pick(dictionary.integers)) : 0;
  const isLength = mentioned > 1 && mentioned <= 300;
  return {
    dice,
    dictionary,
    wild,
    range: dice.pick(RANGES),
    alphabet: chooseAlphabet(dice, dictionary, wild),
    length: isLength ? mentioned + dice.between(-1, 1) : dice.chance(0.015) ? dice.between(21, 70) : dice.pick(LENGTHS),
    quoting: dice.pick([0, 0.1, 0.3, 0.9]),
    echoing: dice.pick([0, 0.3, 0.6, 0.9]),
    theme: dice.fraction(),
    made: [],
  };
}

export function drawLength({ dice, length }: Draft): number {
  const roll = dice.fraction();
  return roll < 0.06 ? 0 : roll < 0.6 ? length : roll < 0.8 ? dice.between(1, 3) : dice.between(1, length + 1);
}

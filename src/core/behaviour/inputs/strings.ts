import { times } from './dice.ts';
import { type Draft, drawLength, RARE_LETTERS } from './draft.ts';

const NUMERALS = ['0', '-0', '+1', '007', '1.0', '-1.5', '2.5', '.5', '1e3', '0x1F', '2147483648', '1,5', ' 1', 'NaN'];
const KEYWORDS = ['true', 'false', 'TRUE', 'null', 'yes', ' ', '\n', '\r\n', 'a.b.c', '/a/b.txt', 'Hello World'];

function spell({ dice, alphabet }: Draft, length: number): string {
  let text = '';
  for (let index = 0; index < length; index++) text += dice.pick(alphabet);
  return text;
}

function numeral({ dice, range, dictionary }: Draft): string {
  const quoted = dictionary.integers.length > 0 && dice.chance(0.4);
  return String(quoted ? Number(dice.pick(dictionary.integers)) + dice.between(-1, 1) : dice.between(...range));
}

/** Words or numbers with one separator between them: a sentence, a path, a date. */
function fields(draft: Draft): string {
  const { dice, dictionary } = draft;
  const mentioned = dictionary.letters.filter((letter) => !/[a-z0-9]/i.test(letter));
  const separator = mentioned.length > 0 && dice.chance(0.8) ? dice.pick(mentioned) : dice.pick('  ,.-/:');
  const numeric = dice.pick([0, 0, 0.5, 1, 1]);
  const field = () => (dice.chance(numeric) ? numeral(draft) : spell(draft, dice.pick([1, 1, 2, 3, 5])));
  return times(dice.pick([2, 2, 3, 3, 4, 6]), field).join(separator);
}

/** Changes a text a little: a part of it, another case, one more piece, one piece less. */
export function varyString(text: string, draft: Draft): string {
  const { dice } = draft;
  const letters = [...text];
  const at = dice.between(0, letters.length);
  const before = letters.slice(0, at).join('');
  const from = (start: number, end?: number) => letters.slice(start, end).join('');
  switch (dice.between(0, 10)) {
    case 0:
      return before;
    case 1:
      return from(at);
    case 2:
    case 3:
      return from(Math.max(0, at - 1), at + dice.between(0, 2));
    case 4:
      return dice.chance(0.5) ? text.toUpperCase() : text.toLowerCase();
    case 5:
      return before + drawLetter(draft) + from(at + 1);
    case 6:
      return before + from(at + 1);
    case 7:
      return dice.chance(0.5) ? text + spell(draft, 1) : spell(draft, 1) + text;
    case 8:
      return dice.pick([text + text, from(at) + before, text + letters.toReversed().join('')]).slice(0, 400);
    default:
      return before + spell(draft, 1) + from(at);
  }
}

export function drawString(draft: Draft): string {
  const { dice, dictionary, made } = draft;
  if (made.length > 0 && dice.chance(draft.echoing)) {
    const earlier = dice.pick(made);
    if (typeof earlier === 'string') return dice.chance(0.25) ? earlier : varyString(earlier, draft);
  }
  if (dictionary.words.length > 0 && dice.chance(draft.quoting / 2)) {
    const word = dice.pick(dictionary.words);
    return dice.chance(0.5) ? word : varyString(word, draft);
  }
  const roll = dice.fraction();
  if (roll < 0.06) return numeral(draft);
  if (roll < 0.1) return dice.pick(dice.chance(0.5) ? NUMERALS : KEYWORDS);
  return roll < 0.26 ? fields(draft) : spell(draft, drawLength(draft));
}

/** One UTF-16 unit. */
export function drawLetter(draft: Draft): string {
  const { dice, dictionary, made } = draft;
  if (draft.wild && dice.chance(0.3))
    return dice.chance(0.5) ? dice.pick(RARE_LETTERS.slice(0, -1)) : String.fromCharCode(dice.between(0, 0x24f));
  if (dictionary.letters.length > 0 && dice.chance(draft.quoting))
    return String.fromCharCode(dice.pick(dictionary.letters).charCodeAt(0) + dice.pick([0, 0, 0, 1, -1]));
  if (made.length > 0 && dice.chance(draft.echoing)) {
    const earlier = dice.pick(made);
    if (typeof earlier === 'string' && earlier !== '') return dice.pick(earlier);
  }
  return dice.chance(0.15) ? String.fromCharCode(dice.between(32, 126)) : dice.pick(dice.pick(draft.alphabet));
}

const TOP = 10;

const NUMBER = String.raw`(?<![\w.,/-])(\d+(?:\.\d+)?)(?![\w%]|[.,]\d)`;
const SCALE =
  /\(?(?:on (?:a|the) )?(?:scale (?:of |from )?|from |between )?\b0 ?(?:to|and|-|–) ?10\b(?: scale)?\)?,?/gi;
const OUT_OF = ' ?(?:/|out of) ?';
/** What makes a number one end of a range, one of two guesses, part of another scale, or true of some inputs only. */
const HEDGED = new RegExp(
  String.raw`^(?: ?(?:-|–|to|or|and|,) ?\d|${OUT_OF}(?! ?(?:10|ten)\b)| ?(?:%|percent)| (?:if|when|unless)\b)`,
  'i',
);
const AFTER_A_NUMBER = /(?:\d ?(?:-|–|to|or|and)|\bnot(?: an?)?) ?$/i;

/** The ways in which an answer marks a number as its rating. Any other number may be about the code. */
const RATINGS = [
  // At the start, but not as the "1." of a list or the subject of a sentence.
  new RegExp(String.raw`^(?!1[.)] )${NUMBER}(?! \p{Ll})`, 'gu'),
  new RegExp(`${NUMBER}(?=${OUT_OF})`, 'gi'),
  new RegExp(
    String.raw`\b(?:score|rating|similarity|answer|rate (?:it|them|this|these))(?: (?:is|of|as|at|would be|an?))* ?[:=]? ?${NUMBER}`,
    'gi',
  ),
];

/** The one number from 0 to 10 that an answer gives as its rating. Undefined where it gives none, or several. */
export function readRating(answer: string): number | undefined {
  const text = answer
    .replace(/[*_`#"[\]]/g, '')
    .replace(SCALE, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const found = new Set<number>();
  for (const match of RATINGS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const end = match.index + match[0].length;
    const start = end - match[1].length;
    if (HEDGED.test(text.slice(end)) || AFTER_A_NUMBER.test(text.slice(Math.max(0, start - 10), start)))
      return undefined;
    found.add(Number(match[1]));
  }
  const [rating] = found;
  // A model that says 0.9 most likely means a scale up to 1.
  return found.size === 1 && (rating === 0 || (rating >= 1 && rating <= TOP)) ? rating : undefined;
}

/** From 0 to 1, or NaN. */
export const scoreOfAnswer = (answer: string): number => (readRating(answer) ?? Number.NaN) / TOP;

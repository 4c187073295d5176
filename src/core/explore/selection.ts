const BITS_PER_DIGIT = 5;
const RADIX = 2 ** BITS_PER_DIGIT;

/** A set of fragment indices as text for an address: a bit for each fragment, with long gaps counted out. */
export function encodeSelection(fragments: Iterable<number>): string {
  const digits: (number | undefined)[] = [];
  for (const fragment of fragments) {
    const place = Math.floor(fragment / BITS_PER_DIGIT);
    digits[place] = (digits[place] ?? 0) | (1 << (fragment % BITS_PER_DIGIT));
  }
  const text = Array.from(digits, (digit = 0) => digit.toString(RADIX)).join('');
  return text.replace(/0{5,}/g, (gap) => `-${gap.length}_`);
}

/** Ascending. Whatever lies past `size` fragments is left out. */
export function decodeSelection(text: string, size: number): number[] {
  const fragments: number[] = [];
  let first = 0;
  for (const [digit, gap] of text.matchAll(/-(\d+)_|[0-9a-v]/g)) {
    const bits = gap ? 0 : Number.parseInt(digit, RADIX);
    for (let bit = 0; bit < BITS_PER_DIGIT; bit++) {
      if (bits & (1 << bit) && first + bit < size) fragments.push(first + bit);
    }
    first += BITS_PER_DIGIT * Number(gap ?? 1);
  }
  return fragments;
}

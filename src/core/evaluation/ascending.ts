const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** With the sign bit flipped, and for a negative number all bits, the bits are in the order of the numbers. */
const digitOf = (bits: number, shift: number) => ((bits ^ ((bits >> 31) | 0x80000000)) >>> shift) & (DIGITS - 1);

/** Sorts numbers that are not NaN by radix, several times as fast as the built-in sort. It overwrites its input. */
export function ascending(values: Float32Array): Float32Array {
  let from = new Int32Array(values.buffer, values.byteOffset, values.length);
  let to: typeof from = new Int32Array(values.length);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Uint32Array(DIGITS + 1);
    for (let at = 0; at < from.length; at++) starts[digitOf(from[at], shift) + 1]++;
    for (let digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
    for (let at = 0; at < from.length; at++) to[starts[digitOf(from[at], shift)]++] = from[at];
    [from, to] = [to, from];
  }
  return new Float32Array(from.buffer);
}

/** Scales each row to length 1, in place. Zeros stay zeros. */
export function normalise(values: Float32Array, width = values.length): Float32Array {
  for (let start = 0; start < values.length; start += width) {
    let squares = 0;
    for (let at = start; at < start + width; at++) squares += values[at] * values[at];
    const length = Math.sqrt(squares) || 1;
    for (let at = start; at < start + width; at++) values[at] /= length;
  }
  return values;
}

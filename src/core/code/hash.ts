/** Folds a value into a running 32-bit hash. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** 31 bits, which is what V8 can keep in a Set or an object without allocating. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x2545f491;
  for (let index = start; index < end; index++) hash = mix(hash, text.charCodeAt(index));
  return mix(hash, end - start) >> 1;
}

/** The hashes of words that are separated by white space. */
export function hashWords(words: string): Set<number> {
  return new Set(words.split(/\s+/).map((word) => hashText(word)));
}

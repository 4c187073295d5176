/** One number for two of `size` fragments, in either order. */
export const pairKey = (a: number, b: number, size: number) => Math.min(a, b) * size + Math.max(a, b);

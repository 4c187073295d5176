const EMPTY = 0;

/** Numbers 32-bit hashes from 0 as they are first seen. A Map takes several times the time and memory for millions. */
export class Vocabulary {
  size = 0;
  /** Open addressing. A slot is two cells: the hash, and its number plus one. */
  private slots = new Int32Array(1 << 16);

  numberOf(hash: number): number {
    const slot = this.slotOf(hash);
    if (this.slots[slot + 1] !== EMPTY) return this.slots[slot + 1] - 1;
    this.slots[slot] = hash;
    this.slots[slot + 1] = ++this.size;
    if (4 * this.size > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** The hashes, by number. */
  hashes(): Int32Array {
    const hashes = new Int32Array(this.size);
    for (let slot = 0; slot < this.slots.length; slot += 2) {
      if (this.slots[slot + 1] !== EMPTY) hashes[this.slots[slot + 1] - 1] = this.slots[slot];
    }
    return hashes;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    while (slots[slot + 1] !== EMPTY && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === EMPTY) continue;
      const slot = this.slotOf(old[from]);
      this.slots[slot] = old[from];
      this.slots[slot + 1] = old[from + 1];
    }
  }
}

/** The array itself where it has room for `length` items, otherwise a copy with twice that room. */
export function withRoom<Numbers extends Int32Array | Float32Array>(array: Numbers, length: number): Numbers {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Numbers)(2 * length);
  larger.set(array);
  return larger;
}

import { allocate, scan } from '../runtime/machine.ts';
import { JObject, type Ref, raise } from '../runtime/objects.ts';
import { libraryClass } from '../types/classes.ts';
import { declare } from './table.ts';

const checked = (index: number) => (index < 0 ? raise('IndexOutOfBoundsException') : index);

class BitSet extends JObject {
  readonly cls = libraryClass('BitSet');
  private readonly bits: boolean[] = [];

  get(index: number): boolean {
    return this.bits[checked(index)] ?? false;
  }

  set(index: number, value = true): this {
    if (checked(index) >= this.bits.length && !value) return this;
    allocate(Math.max(0, index + 1 - this.bits.length));
    while (this.bits.length < index) this.bits.push(false);
    this.bits[index] = value;
    return this;
  }

  get indices(): number[] {
    scan(4 * this.bits.length);
    return this.bits.flatMap((bit, index) => (bit ? index : []));
  }

  next(from: number, wanted: boolean): number {
    const found = this.bits.indexOf(wanted, checked(from));
    scan(Math.max(0, (found < 0 ? this.bits.length : found) - from));
    return found >= 0 || wanted ? found : Math.max(from, this.bits.length);
  }

  combine(other: BitSet, operate: (own: boolean, others: boolean) => boolean): void {
    for (const index of new Set([...this.indices, ...other.indices]))
      this.set(index, operate(this.get(index), other.get(index)));
  }

  override equals(other: Ref): boolean {
    return other instanceof BitSet && other.show() === this.show();
  }

  override show(): string {
    return `{${this.indices.join(', ')}}`;
  }
}

declare<BitSet>('class java.util.BitSet extends Cloneable, Serializable').add({
  'new()': () => new BitSet(),
  'new(int)': (size) => (size < 0 ? raise('NegativeArraySizeException') : new BitSet()),
  'boolean get(int)': (self, index) => self.get(index),
  'void set(int)': (self, index) => self.set(index),
  'void set(int, boolean)': (self, index, value) => self.set(index, value),
  'void clear(int)': (self, index) => self.set(index, false),
  'void flip(int)': (self, index) => self.set(index, !self.get(index)),
  'int nextSetBit(int)': (self, from) => self.next(from, true),
  'int nextClearBit(int)': (self, from) => self.next(from, false),
  'int cardinality()': ({ indices }) => indices.length,
  'int length()': ({ indices }) => (indices.at(-1) ?? -1) + 1,
  'boolean isEmpty()': ({ indices }) => indices.length === 0,
  'void and(BitSet)': (self, other) => self.combine(other as BitSet, (a, b) => a && b),
  'void or(BitSet)': (self, other) => self.combine(other as BitSet, (a, b) => a || b),
  'void xor(BitSet)': (self, other) => self.combine(other as BitSet, (a, b) => a !== b),
});

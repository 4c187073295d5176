import { type JClass, libraryClass } from '../../types/classes.ts';
import { allocate, scan, spend, unsupported } from '../machine.ts';
import { areEqual, type JObject, nonNull, type Ref } from '../objects.ts';
import { Entry, JMap } from './map.ts';

const LONGEST_CHAIN = 8;
const SMALLEST_TREE_TABLE = 64;

const identities = new WeakMap<JObject, number>();
let lastIdentity = 0;

function identityOf(key: JObject): number {
  const identity = identities.get(key) ?? ++lastIdentity | 0;
  identities.set(key, identity);
  return identity;
}

const powerOfTwoFrom = (size: number) => (size <= 1 ? 1 : 2 ** Math.min(30, 32 - Math.clz32(size - 1)));

/** A chained table that grows when the JDK's does, so that it iterates in the same order. */
export class HashMap extends JMap {
  size = 0;
  changes = 0;
  /** Why the JVM's order cannot be told, once that is so. */
  protected unknownOrder?: string;
  private capacity: number;
  private buckets: Entry[][] = [];

  constructor(
    readonly cls: JClass = libraryClass('HashMap'),
    private readonly askedCapacity?: number,
  ) {
    super();
    allocate(1);
    this.capacity = powerOfTwoFrom(askedCapacity ?? 16);
  }

  private hashOf(key: Ref): number {
    const hash = key === null ? 0 : key.hash();
    if (hash === undefined) this.unknownOrder ??= 'the order of keys with identity hashes';
    return hash ?? identityOf(key as JObject);
  }

  private indexOf(hash: number): number {
    return (hash ^ (hash >>> 16)) & (this.capacity - 1);
  }

  private bucketOf(hash: number): Entry[] {
    const index = this.indexOf(hash);
    this.buckets[index] ??= [];
    return this.buckets[index];
  }

  private get isOverfull(): boolean {
    return this.size > this.capacity * 0.75;
  }

  private grow(): void {
    const entries = this.chained();
    this.capacity *= 2;
    this.buckets = [];
    for (const entry of entries) this.bucketOf(entry.keyHash).push(entry);
  }

  find(key: Ref): Entry | undefined {
    const hash = this.hashOf(key);
    const bucket = this.buckets[this.indexOf(hash)];
    spend(1 + (bucket?.length ?? 0));
    return bucket?.find((entry) => entry.keyHash === hash && areEqual(key, entry.key));
  }

  insert(key: Ref, value: Ref, isComputed = false): Entry {
    allocate(4);
    const entry = new Entry(key, value, this.hashOf(key));
    const bucket = this.bucketOf(entry.keyHash);
    if (isComputed) bucket.unshift(entry);
    else bucket.push(entry);
    if (bucket.length + Number(isComputed) > LONGEST_CHAIN) {
      if (this.capacity < SMALLEST_TREE_TABLE) this.grow();
      else this.unknownOrder ??= 'the order of a hash table with many collisions';
    }
    this.size++;
    this.changes++;
    if (!isComputed && this.isOverfull) this.grow();
    return entry;
  }

  delete(entry: Entry): void {
    const bucket = this.bucketOf(entry.keyHash);
    scan(bucket.length);
    bucket.splice(bucket.indexOf(entry), 1);
    this.size--;
    this.changes++;
  }

  override compute(key: Ref, remap: (old: Ref) => unknown): Ref {
    if (this.isOverfull) this.grow();
    return super.compute(key, remap);
  }

  override putAll(other: JMap): this {
    if (other.size > 0 && this.changes === 0) {
      const needed = Math.max(Math.floor(other.size / 0.75 + 1), this.askedCapacity ?? 0);
      this.capacity = powerOfTwoFrom(needed);
    }
    while (other.size > this.capacity * 0.75) this.grow();
    return super.putAll(other);
  }

  private chained(): Entry[] {
    spend(this.size + (this.buckets.length >> 4));
    return this.buckets.flat();
  }

  members(): Entry[] {
    return this.chained();
  }

  override entries(): Entry[] {
    return this.unknownOrder && this.size > 1 ? unsupported(this.unknownOrder) : this.members();
  }
}

export class LinkedHashMap extends HashMap {
  private readonly order = new Set<Entry>();

  constructor(cls = libraryClass('LinkedHashMap')) {
    super(cls);
  }

  override insert(key: Ref, value: Ref): Entry {
    const entry = super.insert(key, value);
    this.order.add(entry);
    return entry;
  }

  override delete(entry: Entry): void {
    super.delete(entry);
    this.order.delete(entry);
  }

  override members(): Entry[] {
    spend(this.size >> 1);
    return [...this.order];
  }

  override entries(): Entry[] {
    return this.members();
  }
}

/** Refuses null. It stands behind Map.of, whose order changes from run to run, and ConcurrentHashMap. */
export class UnorderedMap extends HashMap {
  protected override unknownOrder? = 'the order of Set.of, Map.of or a concurrent map';

  override find(key: Ref): Entry | undefined {
    return super.find(nonNull(key));
  }

  override put(key: Ref, value: Ref): Ref {
    return super.put(key, nonNull(value));
  }

  override failIteration(): never {
    return unsupported(`changing a ${this.cls.name} while looping over it`);
  }
}

/** Until it first grows, its table is a HashMap's. */
export class Properties extends UnorderedMap {
  protected override unknownOrder?: string = undefined;

  override insert(key: Ref, value: Ref): Entry {
    if (this.size >= 11) this.unknownOrder = 'the order of many Properties';
    return super.insert(key, value);
  }
}

/** Its chains grow at the head, and are walked from the last to the first. */
export class Hashtable extends UnorderedMap {
  private chains: Entry[][] = Array.from({ length: 11 }, () => []);

  private chainOf({ keyHash }: Entry): Entry[] {
    return this.chains[(keyHash & 0x7fffffff) % this.chains.length];
  }

  override insert(key: Ref, value: Ref): Entry {
    if (this.size >= Math.floor(this.chains.length * 0.75)) {
      const entries = this.members();
      this.chains = Array.from({ length: this.chains.length * 2 + 1 }, () => []);
      for (const entry of entries) this.chainOf(entry).unshift(entry);
    }
    const entry = super.insert(key, value);
    this.chainOf(entry).unshift(entry);
    return entry;
  }

  override delete(entry: Entry): void {
    super.delete(entry);
    this.chainOf(entry).splice(this.chainOf(entry).indexOf(entry), 1);
  }

  override members(): Entry[] {
    spend(this.chains.length);
    return this.chains.toReversed().flat();
  }

  override entries(): Entry[] {
    const entries = this.members();
    return entries.some(({ key }) => key?.hash() === undefined) ? super.entries() : entries;
  }
}

import { type JClass, libraryClass } from '../../types/classes.ts';
import { spend } from '../machine.ts';
import { areEqual, hashOf, JObject, type Ref, show } from '../objects.ts';
import { joinTexts } from '../strings.ts';
import { concurrentChange, refuseChange } from './collection.ts';

const ANY_ENTRY = libraryClass('AnyEntry');

export class Entry extends JObject {
  isReadOnly = false;

  constructor(
    readonly key: Ref,
    public value: Ref,
    /** Of the key, in a hash table. */
    readonly keyHash = 0,
  ) {
    super();
  }

  get cls(): JClass {
    return ANY_ENTRY;
  }

  setValue(value: Ref): Ref {
    const old = this.isReadOnly ? refuseChange() : this.value;
    this.value = value;
    return old;
  }

  readOnlyCopy(): Entry {
    return Object.assign(new Entry(this.key, this.value), { isReadOnly: true });
  }

  override equals(other: Ref): boolean {
    spend(1);
    return other instanceof Entry && areEqual(this.key, other.key) && areEqual(this.value, other.value);
  }

  override hash(): number {
    spend(1);
    return hashOf(this.key) ^ hashOf(this.value);
  }

  override show(): string {
    return joinTexts([this.key, this.value], '=', show);
  }
}

export abstract class JMap extends JObject {
  /** Counts changes of structure, for fail-fast iteration. */
  abstract changes: number;
  abstract readonly size: number;
  abstract find(key: Ref): Entry | undefined;
  /** Adds a key that is not there. `isComputed` is for merge and compute, which a HashMap places differently. */
  abstract insert(key: Ref, value: Ref, isComputed?: boolean): void;
  abstract delete(entry: Entry): void;
  /** A copy of the entries, in any order. */
  abstract members(): Entry[];

  /** A copy of the entries in the JVM's order. It ends the call where that order is not known. */
  entries(): Entry[] {
    return this.members();
  }

  /** Throws where no change at all is allowed, even one that would change nothing. */
  checkWritable(): void {}

  /** What a cursor does on finding that the map changed under it. */
  failIteration(): never {
    return concurrentChange();
  }

  get(key: Ref): Ref {
    return this.find(key)?.value ?? null;
  }

  put(key: Ref, value: Ref): Ref {
    this.checkWritable();
    const entry = this.find(key);
    if (entry) return entry.setValue(value);
    this.insert(key, value);
    return null;
  }

  putAll(other: JMap): this {
    this.checkWritable();
    for (const { key, value } of other.entries()) this.put(key, value);
    return this;
  }

  remove(key: Ref): Entry | undefined {
    this.checkWritable();
    const entry = this.find(key);
    if (entry) this.delete(entry);
    return entry;
  }

  /** Map.compute and its kin. A null result removes the entry, and an undefined one leaves it be. */
  compute(key: Ref, remap: (old: Ref) => unknown): Ref {
    this.checkWritable();
    const entry = this.find(key);
    const { changes } = this;
    const value = remap(entry?.value ?? null) as Ref | undefined;
    if (changes !== this.changes) this.failIteration();
    if (value === undefined) return entry?.value ?? null;
    if (entry && value === null) this.delete(entry);
    else if (entry) entry.value = value;
    else if (value !== null) this.insert(key, value, true);
    return value;
  }

  override equals(other: Ref): boolean {
    if (other === this) return true;
    if (!(other instanceof JMap) || other.size !== this.size) return false;
    return this.members().every((entry) => entry.equals(other.find(entry.key) ?? null));
  }

  override hash(): number {
    return this.members().reduce((sum, entry) => (sum + entry.hash()) | 0, 0);
  }

  override show(): string {
    const part = (item: Ref) => (item === this ? '(this Map)' : show(item));
    return `{${joinTexts(this.entries(), ', ', ({ key, value }) => `${part(key)}=${part(value)}`)}}`;
  }
}

/** Collections.unmodifiableMap, and Map.of around a map whose order is not known. */
export class ReadOnlyMap extends JMap {
  readonly cls = libraryClass('AnyMap');

  constructor(private readonly source: JMap) {
    super();
  }

  get size(): number {
    return this.source.size;
  }

  get changes(): number {
    return this.source.changes;
  }

  find(key: Ref): Entry | undefined {
    return this.source.find(key);
  }

  members(): Entry[] {
    return this.source.members();
  }

  override entries(): Entry[] {
    return this.source.entries().map((entry) => entry.readOnlyCopy());
  }

  override checkWritable(): void {
    refuseChange();
  }

  insert(): void {
    refuseChange();
  }

  delete(): void {
    refuseChange();
  }
}

import { type JClass, libraryClass } from '../../types/classes.ts';
import { hashOf, type Ref, raise } from '../objects.ts';
import { Collection, Cursor, noSuchElement } from './collection.ts';
import { HashMap } from './hash-maps.ts';
import { Entry, type JMap } from './map.ts';

class MapCursor extends Cursor {
  private readonly entries: Entry[];
  private expected: number;
  private index = 0;
  private last?: Entry;

  constructor(private readonly view: MapView) {
    super();
    this.entries = view.map.entries();
    this.expected = view.map.changes;
  }

  hasNext(): boolean {
    return this.index < this.entries.length;
  }

  next(): Ref {
    if (this.expected !== this.view.map.changes) this.view.map.failIteration();
    this.last = this.entries[this.index++] ?? noSuchElement();
    return this.view.pick(this.last);
  }

  override remove(): void {
    const { map } = this.view;
    map.checkWritable();
    const last = this.last ?? raise('IllegalStateException', null);
    if (this.expected !== map.changes) map.failIteration();
    map.delete(last);
    [this.last, this.expected] = [undefined, map.changes];
  }
}

abstract class MapView extends Collection {
  constructor(
    readonly cls: JClass,
    readonly map: JMap,
  ) {
    super();
  }

  abstract pick(entry: Entry): Ref;

  get size(): number {
    return this.map.size;
  }

  /** Its items in any order, which is known even where the JVM's is not. */
  members(): Ref[] {
    return this.map.members().map((entry) => this.pick(entry));
  }

  cursor(): Cursor {
    return new MapCursor(this);
  }

  override checkWritable(): void {
    this.map.checkWritable();
  }
}

export class Values extends MapView {
  constructor(map: JMap) {
    super(libraryClass('AnyCollection'), map);
  }

  pick(entry: Entry): Ref {
    return entry.value;
  }
}

export abstract class JSet extends MapView {
  override equals(other: Ref): boolean {
    if (other === this) return true;
    return other instanceof JSet && other.size === this.size && other.members().every((item) => this.contains(item));
  }

  override hash(): number {
    return this.members().reduce((sum, item) => (sum + hashOf(item)) | 0, 0);
  }
}

export class EntrySet extends JSet {
  constructor(map: JMap) {
    super(libraryClass('AnySet'), map);
  }

  pick(entry: Entry): Ref {
    return entry;
  }

  override contains(wanted: Ref): boolean {
    return wanted instanceof Entry && wanted.equals(this.map.find(wanted.key) ?? null);
  }
}

/** The keys of a map. */
export class KeySet extends JSet {
  pick(entry: Entry): Ref {
    return entry.key;
  }

  override contains(wanted: Ref): boolean {
    return this.map.find(wanted) !== undefined;
  }

  override remove(wanted: Ref): boolean {
    return this.map.remove(wanted) !== undefined;
  }
}

/** A HashSet, a TreeSet or another set that owns its map, and so can be added to. */
export class OwnSet extends KeySet {
  override add(item: Ref): boolean {
    this.checkWritable();
    if (this.contains(item)) return false;
    this.map.insert(item, null);
    return true;
  }
}

export function newSet(items: readonly Ref[], map: JMap = new HashMap(), cls = libraryClass('HashSet')): OwnSet {
  const set = new OwnSet(cls, map);
  set.addAll(items);
  return set;
}

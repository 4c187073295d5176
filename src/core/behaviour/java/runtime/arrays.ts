import type { JClass } from '../types/classes.ts';
import { defaultValue } from '../types/primitives.ts';
import { allocate, scan } from './machine.ts';
import { JObject, type Ref, raise } from './objects.ts';

export class JArray<Item = unknown> extends JObject {
  constructor(
    readonly cls: JClass,
    readonly items: Item[],
  ) {
    super();
  }

  get component(): JClass {
    return this.cls.component as JClass;
  }

  checkIndex(index: number): number {
    if (index >= 0 && index < this.items.length) return index;
    return raise('ArrayIndexOutOfBoundsException', `Index ${index} out of bounds for length ${this.items.length}`);
  }

  checkStore<T>(value: T): T {
    const { component } = this;
    if (component.kind === 'primitive' || ((value as Ref)?.cls.isSubclassOf(component) ?? true)) return value;
    return raise('ArrayStoreException');
  }
}

export function arrayFrom<Item>(cls: JClass, items: Item[]): JArray<Item> {
  allocate(items.length + 1);
  scan(items.length);
  return new JArray(cls, items);
}

export function newArray(cls: JClass, length: number): JArray {
  if (length < 0) raise('NegativeArraySizeException', String(length));
  allocate(length + 1);
  scan(length);
  return new JArray(cls, new Array(length).fill(defaultValue(cls.component as JClass)));
}

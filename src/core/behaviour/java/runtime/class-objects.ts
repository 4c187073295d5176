import { type JClass, libraryClass } from '../types/classes.ts';
import { unsupported } from './machine.ts';
import { JObject } from './objects.ts';

const DESCRIPTORS = new Map(Object.entries({ boolean: 'Z', long: 'J' }));

function descriptor(cls: JClass): string {
  if (cls.component) return `[${descriptor(cls.component)}`;
  return cls.kind === 'primitive' ? (DESCRIPTORS.get(cls.name) ?? cls.name[0].toUpperCase()) : `L${binaryName(cls)};`;
}

/** Class.getName. */
export function binaryName(cls: JClass): string {
  if (cls.component) return descriptor(cls);
  return cls.name ? cls.qualifiedName : unsupported('the name of a class that has none');
}

/** A java.lang.Class. */
export class ClassObject extends JObject {
  readonly cls = libraryClass('Class');

  constructor(readonly reflected: JClass) {
    super();
  }

  override show(): string {
    const { kind, name } = this.reflected;
    if (kind === 'primitive') return name;
    return `${kind === 'interface' ? kind : 'class'} ${binaryName(this.reflected)}`;
  }
}

const objects = new WeakMap<JClass, ClassObject>();

export function classObject(cls: JClass): ClassObject {
  const object = objects.get(cls) ?? new ClassObject(cls);
  objects.set(cls, object);
  return object;
}

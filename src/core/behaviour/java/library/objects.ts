import type { Instance } from '../compiler/instances.ts';
import { binaryName, type ClassObject, classObject } from '../runtime/class-objects.ts';
import { unsupported } from '../runtime/machine.ts';
import {
  areEqual,
  checkCast,
  hashInOrder,
  hashOf,
  type JObject,
  Lambda,
  nonNull,
  Plain,
  type Ref,
  raise,
  show,
} from '../runtime/objects.ts';
import { type JClass, OBJECT } from '../types/classes.ts';
import { declare } from './table.ts';

/** Classes named Any… stand for several of the JDK's private ones. */
const classOf = (object: JObject) =>
  object instanceof Lambda || /^Any[A-Z]|Stream$/.test(object.cls.name)
    ? unsupported("one of the JDK's private classes")
    : classObject(object.cls);

declare<JObject>('class java.lang.Object').add({
  'new()': () => new Plain(OBJECT.cls),
  'boolean equals(Object)': (self, other) => self.equals(other),
  'int hashCode()': hashOf,
  'String toString()': (self) => self.show(),
  'Class<*> getClass()': classOf,
});
declare('interface java.lang.Cloneable');
declare('interface java.io.Serializable');
declare('interface java.util.RandomAccess');
declare<JObject>('interface java.lang.Comparable<T>').add({
  'int compareTo(T)': (self, other) => self.compareTo(other),
});
declare<Instance>('class java.lang.Enum<E> extends Comparable<E>, Serializable').add({
  'String name()': (self) => self.enumConstant.name,
  'int ordinal()': (self) => self.enumConstant.ordinal,
});

function superclassOf(cls: JClass) {
  if (cls.kind === 'interface' || cls.kind === 'primitive' || cls === OBJECT.cls) return null;
  if (cls.qualifiedName.startsWith('java.util') || cls.name.startsWith('StringBu'))
    unsupported(`the superclass of ${cls.name}`);
  return classObject(cls.supertypes.find((parent) => parent.cls.kind === 'class')?.cls ?? OBJECT.cls);
}

declare<ClassObject>('class java.lang.Class<T> extends Serializable').add({
  'String getName()': ({ reflected }) => binaryName(reflected),
  'String getSimpleName()': ({ reflected }) => reflected.name.replace(/.*\./, ''),
  'boolean isPrimitive()': ({ reflected }) => reflected.kind === 'primitive',
  'boolean isArray()': ({ reflected }) => reflected.kind === 'array',
  'boolean isInterface()': ({ reflected }) => reflected.kind === 'interface',
  'boolean isInstance(Object)': ({ reflected }, object) => object?.cls.isSubclassOf(reflected) ?? false,
  'boolean isAssignableFrom(Class)': ({ reflected }, other) => other.reflected.isSubclassOf(reflected),
  'Class<*> getComponentType()': ({ reflected }) => reflected.component && classObject(reflected.component),
  'Class<*> getSuperclass()': ({ reflected }) => superclassOf(reflected),
  'T cast(Object)': ({ reflected }, object) => checkCast(object, reflected),
});

const hashOfAll = (items: readonly Ref[]) => hashInOrder(items.map(hashOf), 1);

declare('class java.util.Objects').add({
  'static boolean equals(Object, Object)': areEqual,
  'static int hashCode(Object)': hashOf,
  'static int hash(Object...?)': (values) => (values ? hashOfAll(values.items) : 0),
  'static boolean isNull(Object)': (value) => value === null,
  'static boolean nonNull(Object)': (value) => value !== null,
  'static String toString(Object)': show,
  'static String toString(Object, String?)': (value, fallback) => value?.show() ?? fallback,
  'static <T> T requireNonNull(T)': (value) => value ?? raise('NullPointerException', null),
  'static <T> T requireNonNull(T, String?)': (value, message) => value ?? raise('NullPointerException', message),
  'static <T> T requireNonNullElse(T, T)': (value, fallback) => value ?? nonNull(fallback),
  'static <T> int compare(T, T, Comparator<T>?)': (a, b, compare) => (a === b ? 0 : nonNull(compare)(a, b)),
  'static int checkIndex(int, int)': (index, length) =>
    index >= 0 && index < length ? index : raise('IndexOutOfBoundsException'),
});

import type { JArray } from '../runtime/arrays.ts';
import type { BigDecimal } from '../runtime/big-decimal.ts';
import type { ClassObject } from '../runtime/class-objects.ts';
import type { Collection, Cursor } from '../runtime/collections/collection.ts';
import type { List } from '../runtime/collections/list.ts';
import type { JMap } from '../runtime/collections/map.ts';
import type { Constant, Locale } from '../runtime/constants.ts';
import type { JDate } from '../runtime/dates.ts';
import type { Fn, Ref, Throwable } from '../runtime/objects.ts';
import type { Collector, Stream } from '../runtime/streams.ts';
import type { Builder } from '../runtime/strings.ts';

// Reads a table's Java signatures at the type level, so that each implementation's parameters are typed by its key.

interface Primitives {
  boolean: boolean;
  byte: number;
  short: number;
  char: number;
  int: number;
  long: bigint;
  float: number;
  double: number;
}

interface Natives extends Primitives {
  String: string;
  CharSequence: string;
  BigInteger: bigint;
  BigDecimal: BigDecimal;
  StringBuilder: Builder;
  StringBuffer: Builder;
  Throwable: Throwable;
  Class: ClassObject;
  Iterable: Collection;
  Collection: Collection;
  Set: Collection;
  List: List;
  Map: JMap;
  Enumeration: Cursor;
  Date: JDate;
  Locale: Locale;
  Charset: Constant;
  RoundingMode: Constant;
  Collector: Collector;
  Stream: Stream;
  $Stream: Stream;
  Comparator: Fn<number>;
}

type Element<Name, Item> = Name extends '$' ? Item : Name extends keyof Primitives ? Primitives[Name] : Ref;
type Functional = `${string}${'Function' | 'Predicate' | 'Operator' | 'Consumer' | 'Supplier'}`;

type Native<Name, Item> = Name extends `${infer Present}?`
  ? Native<Present, Item> | null
  : Name extends `${infer Of}[]` | `${infer Of}...`
    ? JArray<Element<Of, Item>>
    : Name extends `${infer Raw}<${string}>`
      ? Native<Raw, Item>
      : Name extends keyof Natives
        ? Natives[Name]
        : Name extends Functional
          ? Fn
          : Element<Name, Item>;

type Arguments<Names, Item> = Names extends ''
  ? []
  : Names extends `${infer First}, ${infer Rest}`
    ? [Native<First, Item>, ...Arguments<Rest, Item>]
    : [Native<Names, Item>];

/** What implements the member of that signature. A field is its value. */
export type Implementation<Signature, Self, Item> = Signature extends `${infer Head}(${infer Names})`
  ? Head extends `static ${string}` | 'new'
    ? (...args: Arguments<Names, Item>) => unknown
    : (self: Self, ...args: Arguments<Names, Item>) => unknown
  : unknown;

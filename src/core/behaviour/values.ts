/** One model of values for every language that can be run. */
export type Value =
  | null
  | boolean
  /** Integers of any width. */
  | bigint
  /** Floating-point numbers. */
  | number
  | string
  | { readonly kind: 'char'; readonly code: number }
  /** Arrays, lists and tuples. One object in two places of an input means that the arguments are aliased. */
  | { readonly kind: 'list'; readonly items: readonly Value[] }
  | { readonly kind: 'set'; readonly items: readonly Value[] }
  | { readonly kind: 'map'; readonly entries: readonly (readonly [Value, Value])[] }
  | { readonly kind: 'date'; readonly time: number }
  /** Anything else, such as an exception or a StringBuilder, as its class and the values that describe it. */
  | { readonly kind: 'object'; readonly type: string; readonly fields: readonly Value[] };

export type ValueType = {
  readonly nullable: boolean;
  /** As the language spells it, such as `List<Integer>`. */
  readonly spelling: string;
  /** An argument or a property that may be left out. */
  readonly optional?: boolean;
  /** Its only values, where it is a union of literals or an enum. */
  readonly choices?: readonly Value[];
} & (
  | { readonly kind: 'void' | 'boolean' | 'char' | 'string' | 'date' }
  /** In Java: the class that its values belong to, and the types that they are drawn from, usually and now and then. */
  | {
      readonly kind: 'any';
      readonly bound?: string;
      readonly standIns?: readonly ValueType[];
      readonly rarities?: readonly ValueType[];
    }
  | { readonly kind: 'integer'; readonly bits: 8 | 16 | 32 | 64 | null }
  | { readonly kind: 'float'; readonly bits: 32 | 64 }
  /** A tuple has `places`: one type for each of its items. */
  | { readonly kind: 'list' | 'set'; readonly element: ValueType; readonly places?: readonly ValueType[] }
  /** A record has `properties`: it holds just those keys. */
  | {
      readonly kind: 'map';
      readonly key: ValueType;
      readonly value: ValueType;
      readonly properties?: readonly (readonly [name: string, type: ValueType])[];
    }
  /** Its values are objects of one of these classes, built from fields of these types. */
  | {
      readonly kind: 'object';
      readonly classes: readonly string[];
      readonly fields: () => readonly ValueType[];
      /** The names of the last fields, which are set after the constructor has taken the others. */
      readonly assigned?: readonly string[];
    }
);

/** The arguments of one call. */
export type Input = readonly Value[];

/** Stands for what is left out. Each is new, as one object in two places would mean an alias. */
export const omitted = (): Value => ({ kind: 'object', type: 'undefined', fields: [] });

/** A Java number with its class, as in `Long(1)`. It differs from one of another class, but not from a bare number. */
export const isTagged = (value: Value): value is { kind: 'object'; type: 'Integer'; fields: [Value] } =>
  typeof value === 'object' && value?.kind === 'object' && /^(Byte|Short|Integer|Long|Float|Double)$/.test(value.type);

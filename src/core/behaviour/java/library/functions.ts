import { compareNumbers, type Primitive } from '../runtime/numbers.ts';
import { areEqual, type Fn, naturalOrder, type Ref } from '../runtime/objects.ts';
import { DOUBLE, INT, LONG } from '../types/primitives.ts';
import { declare, spelledFor } from './table.ts';

export const STREAMED_TYPES = [INT, LONG, DOUBLE];

function functional(header: string, method: string) {
  const call = (self: Fn, ...args: unknown[]) => self(...args);
  return declare<Fn>(`interface java.${header}`).add({ [`abstract ${method}`]: call });
}

const inPackage = (header: string, method: string) => functional(`util.function.${header}`, method);
const identity: Fn = (value) => value;
const composed =
  (first: Fn, second: Fn): Fn =>
  (...args) =>
    second(first(...args));
const negated =
  (test: Fn): Fn =>
  (...args) =>
    !test(...args);

functional('lang.Runnable', 'void run()');
functional('lang.AutoCloseable', 'void close()');
functional('util.concurrent.Callable<V>', 'V call()');
inPackage('Supplier<T>', 'T get()');
inPackage('BooleanSupplier', 'boolean getAsBoolean()');
inPackage('Consumer<T>', 'void accept(T)');
inPackage('BiConsumer<T,U>', 'void accept(T, U)');
inPackage('BiPredicate<T,U>', 'boolean test(T, U)');
inPackage('Function<T,R>', 'R apply(T)').add({
  'static <T> Function<T,T> identity()': () => identity,
  '<V> Function<T,V> andThen(Function<R,V>)': composed,
  '<V> Function<V,R> compose(Function<V,T>)': (self, before) => composed(before, self),
});
inPackage('BiFunction<T,U,R>', 'R apply(T, U)').add({ '<V> BiFunction<T,U,V> andThen(Function<R,V>)': composed });
declare('interface java.util.function.UnaryOperator<T> extends Function<T,T>').add({
  'static <T> UnaryOperator<T> identity()': () => identity,
});
declare('interface java.util.function.BinaryOperator<T> extends BiFunction<T,T,T>');
inPackage('Predicate<T>', 'boolean test(T)').add({
  'Predicate<T> negate()': negated,
  'static <T> Predicate<T> not(Predicate<T>)': negated,
  'static <T> Predicate<T> isEqual(Object)': (wanted) => (value: Ref) => areEqual(wanted, value),
  'Predicate<T> and(Predicate<T>)': (self, other) => (value: Ref) => self(value) && other(value),
  'Predicate<T> or(Predicate<T>)': (self, other) => (value: Ref) => self(value) || other(value),
});

const PRIMITIVE_FUNCTIONS = {
  $Predicate: 'boolean test($)',
  $Consumer: 'void accept($)',
  $Supplier: '$ getAs$()',
  '$Function<R>': 'R apply($)',
  $UnaryOperator: '$ applyAs$($)',
  $BinaryOperator: '$ applyAs$($, $)',
  'To$Function<T>': '$ applyAs$(T)',
  'To$BiFunction<T,U>': '$ applyAs$(T, U)',
  'Obj$Consumer<T>': 'void accept(T, $)',
};
for (const type of STREAMED_TYPES) {
  for (const [header, method] of Object.entries(PRIMITIVE_FUNCTIONS))
    inPackage(spelledFor(type, header), spelledFor(type, method));
  for (const result of STREAMED_TYPES.filter((other) => other !== type))
    inPackage(
      spelledFor(type, '$To') + spelledFor(result, '$Function'),
      spelledFor(result, `$ applyAs$(${type.cls.name})`),
    );
}

type Order = Fn<number>;
export const reversed =
  (order: Order): Order =>
  (a, b) =>
    order(b, a);
export const byKey =
  (key: Fn, order = naturalOrder): Order =>
  (a, b) =>
    order(key(a), key(b));
const byNumber = (key: Fn) => byKey(key, (a, b) => compareNumbers(a as Primitive, b as Primitive));
const chained =
  (first: Order, second: Order): Order =>
  (a, b) =>
    first(a, b) || second(a, b);
const withNulls =
  (sign: number) =>
  (order: Order | null): Order =>
  (a, b) =>
    a === null || b === null ? (a === b ? 0 : a === null ? sign : -sign) : (order?.(a, b) ?? 0);

const comparators = declare<Order>('interface java.util.Comparator<T>').add({
  'abstract int compare(T, T)': (self, a, b) => self(a, b),
  'Comparator<T> reversed()': reversed,
  'Comparator<T> thenComparing(Comparator<T>)': chained,
  '<U> Comparator<T> thenComparing(Function<T,U>)': (self, key) => chained(self, byKey(key)),
  '<U> Comparator<T> thenComparing(Function<T,U>, Comparator<U>)': (self, key, order) =>
    chained(self, byKey(key, order)),
  'static <T> Comparator<T> naturalOrder()': () => naturalOrder,
  'static <T> Comparator<T> reverseOrder()': () => reversed(naturalOrder),
  'static <T,U> Comparator<T> comparing(Function<T,U>)': byKey,
  'static <T,U> Comparator<T> comparing(Function<T,U>, Comparator<U>)': byKey,
  'static <T> Comparator<T> nullsFirst(Comparator<T>?)': withNulls(-1),
  'static <T> Comparator<T> nullsLast(Comparator<T>?)': withNulls(1),
});
for (const type of STREAMED_TYPES)
  comparators.for(type).add({
    'static <T> Comparator<T> comparing$(To$Function<T>)': byNumber,
    'Comparator<T> thenComparing$(To$Function<T>)': (self, key) => chained(self, byNumber(key)),
  });

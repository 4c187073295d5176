import { type Box, boxer } from '../runtime/boxes.ts';
import type { Primitive } from '../runtime/numbers.ts';
import { type Fn, nonNull, type Ref, raise, type Throwable, throwJava } from '../runtime/objects.ts';
import { Optional, streamOf } from '../runtime/streams.ts';
import { STREAMED_TYPES } from './functions.ts';
import { declare, spelledFor } from './table.ts';

const present = ({ value }: Optional) => value ?? raise('NoSuchElementException', 'No value present');
const presentOr = ({ value }: Optional, make: Fn | null) =>
  value ?? throwJava(nonNull(nonNull(make)() as Throwable | null));

const TESTS = {
  'boolean isPresent()': ({ value }: Optional) => value !== null,
  'boolean isEmpty()': ({ value }: Optional) => value === null,
};

declare<Optional>('class java.util.Optional<T>')
  .add(TESTS)
  .add({
    'static <U> Optional<U> empty()': () => new Optional(null),
    'static <U> Optional<U> of(U)': (value) => new Optional(nonNull(value)),
    'static <U> Optional<U> ofNullable(U)': (value) => new Optional(value),
    'T get|orElseThrow()': present,
    '<X> T orElseThrow(Supplier<X>?)': presentOr,
    'T orElse(T)': ({ value }, fallback) => value ?? fallback,
    'T orElseGet(Supplier<T>?)': ({ value }, make) => value ?? nonNull(make)(),
    'Self or(Supplier<Optional<T>>)': (self, make) => (self.value ? self : nonNull(make())),
    'Self filter(Predicate<T>)': ({ value }, test) => new Optional(value && test(value) ? value : null),
    '<U> Optional<U> map(Function<T,U>)': ({ value }, change) => new Optional(value && (change(value) as Ref)),
    '<U> Optional<U> flatMap(Function<T,Optional<U>>)': (self, change) =>
      self.value ? nonNull(change(self.value)) : self,
    'void ifPresent(Consumer<T>?)': ({ value }, action) => value && nonNull(action)(value),
    'Stream<T> stream()': ({ value }) => streamOf(value ? [value] : []),
  });

const inside = (box: Ref) => (box as Box | null)?.value;

for (const type of STREAMED_TYPES) {
  const table = declare<Optional>(spelledFor(type, 'class java.util.Optional$')).for<Primitive>(type);
  table.add(TESTS).add({
    'static Self empty()': () => new Optional(null, table.cls),
    'static Self of($)': (value) => new Optional(boxer(type)(value), table.cls),
    '$ getAs$|orElseThrow()': (self) => inside(present(self)),
    '<X> $ orElseThrow(Supplier<X>?)': (self, make) => inside(presentOr(self, make)),
    '$ orElse($)': ({ value }, fallback) => inside(value) ?? fallback,
    '$ orElseGet($Supplier)': ({ value }, make) => inside(value) ?? make(),
    'void ifPresent($Consumer)': ({ value }, action) => value && action(inside(value)),
  });
}

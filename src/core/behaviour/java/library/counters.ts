import { convertNumber, type Primitive, wrapLong } from '../runtime/numbers.ts';
import { JObject } from '../runtime/objects.ts';
import type { JClass } from '../types/classes.ts';
import { INT, LONG } from '../types/primitives.ts';
import { declare, spelledFor } from './table.ts';

/** An AtomicInteger or an AtomicLong, which single-threaded code uses to count from within a lambda. */
class Counter extends JObject {
  constructor(
    readonly cls: JClass,
    public value: Primitive,
  ) {
    super();
  }

  override show(): string {
    return String(this.value);
  }
}

for (const type of [INT, LONG]) {
  const own = (value: bigint) => convertNumber(wrapLong(value), LONG, type);
  const swap = (self: Counter, value: Primitive) => {
    const old = self.value;
    self.value = value;
    return old;
  };
  const getAndAdd = (self: Counter, step: Primitive) => swap(self, own(BigInt(self.value) + BigInt(step)));
  const addAndGet = (self: Counter, step: Primitive) => own(BigInt(getAndAdd(self, step)) + BigInt(step));
  const table = declare<Counter>(spelledFor(type, 'class java.util.concurrent.atomic.Atomic$$')).for<Primitive>(type);
  table.add({
    'new()': () => new Counter(table.cls, own(0n)),
    'new($)': (value) => new Counter(table.cls, value),
    '$ get()': ({ value }) => value,
    'void set($)': swap,
    '$ getAndSet($)': swap,
    '$ getAndAdd($)': getAndAdd,
    '$ addAndGet($)': addAndGet,
    '$ getAndIncrement()': (self) => getAndAdd(self, 1),
    '$ getAndDecrement()': (self) => getAndAdd(self, -1),
    '$ incrementAndGet()': (self) => addAndGet(self, 1),
    '$ decrementAndGet()': (self) => addAndGet(self, -1),
  });
}

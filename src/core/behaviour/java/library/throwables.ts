import { print } from '../runtime/machine.ts';
import { Throwable } from '../runtime/objects.ts';
import type { JClass } from '../types/classes.ts';
import { declare, type Table } from './table.ts';

/** The subclasses of each class, by package. */
const FAMILIES = {
  Throwable: 'java.lang: Exception Error',
  Error: 'java.lang: AssertionError InternalError StackOverflowError OutOfMemoryError',
  Exception:
    'java.lang: RuntimeException InterruptedException CloneNotSupportedException ClassNotFoundException; java.io: IOException; java.text: ParseException',
  IOException: 'java.io: UnsupportedEncodingException FileNotFoundException EOFException',
  RuntimeException:
    'java.lang: ArithmeticException ArrayStoreException ClassCastException IllegalArgumentException IllegalStateException IndexOutOfBoundsException NegativeArraySizeException NullPointerException SecurityException UnsupportedOperationException; java.util: NoSuchElementException ConcurrentModificationException EmptyStackException',
  IndexOutOfBoundsException: 'java.lang: ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException',
  NoSuchElementException: 'java.util: InputMismatchException',
  IllegalArgumentException:
    'java.lang: NumberFormatException; java.util: IllegalFormatException; java.util.regex: PatternSyntaxException',
  IllegalFormatException:
    'java.util: DuplicateFormatFlagsException FormatFlagsConversionMismatchException IllegalFormatCodePointException IllegalFormatConversionException IllegalFormatFlagsException IllegalFormatPrecisionException IllegalFormatWidthException MissingFormatArgumentException MissingFormatWidthException UnknownFormatConversionException',
};

const newThrowable = (cls: JClass, message: string | null | undefined, cause: Throwable | null) =>
  Object.assign(new Throwable(cls, message), { cause });

function withConstructors(table: Table<Throwable>): Table<Throwable> {
  const { cls } = table;
  if (cls.name.endsWith('OutOfBoundsException')) table.add({ 'new(int)': () => new Throwable(cls) });
  return table.add({
    'new()': () => new Throwable(cls, null),
    'new(String?)': (message) => new Throwable(cls, message),
    'new(String?, Throwable?)': (message, cause) => newThrowable(cls, message, cause),
    'new(Throwable?)': (cause) =>
      newThrowable(cls, cause && (cause.message === undefined ? undefined : cause.show()), cause),
  });
}

withConstructors(declare('class java.lang.Throwable extends Serializable')).add({
  'String getMessage|getLocalizedMessage()': (self) => self.exactMessage(),
  'Throwable getCause()': (self) => self.cause,
  // The frames would tell any two methods apart.
  'void printStackTrace()': ({ cls }) => print(`(stack trace of ${cls.name})\n`),
});

for (const [parent, packages] of Object.entries(FAMILIES))
  for (const [home, names] of packages.split('; ').map((listing) => listing.split(': ')))
    for (const name of names.split(' ')) withConstructors(declare(`class ${home}.${name} extends ${parent}`));

import { JArray } from '../runtime/arrays.ts';
import { textMaker } from '../runtime/boxes.ts';
import { Constant } from '../runtime/constants.ts';
import { format } from '../runtime/formatting.ts';
import { print, scan, unsupported } from '../runtime/machine.ts';
import { nonNull, type Ref, raise, show } from '../runtime/objects.ts';
import { textOfChars } from '../runtime/strings.ts';
import { libraryClass } from '../types/classes.ts';
import { BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG } from '../types/primitives.ts';
import { declare } from './table.ts';

/** Those for which append, print and valueOf have an overload. */
export const PRINTED_TYPES = [BOOLEAN, CHAR, INT, LONG, FLOAT, DOUBLE];

/** What goes to either counts as printed. */
const [OUT, ERR] = ['out', 'err'].map((name) => new Constant(libraryClass('PrintStream'), name));
const PROPERTIES = new Map(Object.entries({ 'line.separator': '\n', 'file.separator': '/', 'path.separator': ':' }));

export function copyItems(source: Ref, from: number, target: Ref, to: number, length: number): void {
  nonNull(source && target);
  if (!(source instanceof JArray && target instanceof JArray)) raise('ArrayStoreException');
  const arePrimitive = source.component.kind === 'primitive' || target.component.kind === 'primitive';
  if (arePrimitive && source.cls !== target.cls) raise('ArrayStoreException');
  if (Math.min(from, to, length) < 0 || from + length > source.items.length || to + length > target.items.length)
    raise('ArrayIndexOutOfBoundsException');
  scan(4 * length);
  const items = source.items.slice(from, from + length);
  for (let i = 0; i < length; i++) target.items[to + i] = target.checkStore(items[i]);
}

const property = (name: string) => PROPERTIES.get(name) ?? unsupported('system properties');

declare('class java.lang.System').add({
  'static PrintStream out': OUT,
  'static PrintStream err': ERR,
  'static void arraycopy(Object, int, Object, int, int)': copyItems,
  'static String lineSeparator()': () => '\n',
  'static String getProperty(String)': property,
  'static String getProperty(String, String?)': property,
  'static void exit(int)': () => unsupported('System.exit'),
});

const streams = declare<Constant>('class java.io.PrintStream').add({
  'void print(Object)': (_, value) => print(show(value)),
  'void print(char[])': (_, chars) => print(textOfChars(chars.items)),
  'void println()': () => print('\n'),
  'void println(Object)': (_, value) => print(`${show(value)}\n`),
  'void println(char[])': (_, chars) => print(`${textOfChars(chars.items)}\n`),
  'PrintStream printf|format(String, Object...)': (self, template, args) => {
    format(template, args.items, print);
    return self;
  },
  'void flush()': () => undefined,
});
for (const type of PRINTED_TYPES) {
  const text = textMaker(type);
  streams.for<never>(type).add({
    'void print($)': (_, value) => print(text(value)),
    'void println($)': (_, value) => print(`${text(value)}\n`),
  });
}

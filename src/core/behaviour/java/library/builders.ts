import { textMaker } from '../runtime/boxes.ts';
import { allocate, spend } from '../runtime/machine.ts';
import { nonNull, raise, show } from '../runtime/objects.ts';
import { Builder, textOfChars } from '../runtime/strings.ts';
import {
  charAt,
  checkRange,
  codePointAt,
  copyChars,
  indexOf,
  lastIndexOf,
  outsideText,
  repeat,
  someChars,
  substring,
  textOfCodePoint,
} from '../runtime/texts.ts';
import { PRINTED_TYPES } from './system.ts';
import { declare, type Table } from './table.ts';

const OUT_OF_BOUNDS = 'IndexOutOfBoundsException';

function replace(builder: Builder, from: number, to: number, text: string | null): Builder {
  const end = Math.min(to, builder.length);
  checkRange(from, end, builder.length);
  return builder.splice(from, end, nonNull(text));
}

function replaceChar(builder: Builder, index: number, text: string): Builder {
  checkRange(index, index + 1, builder.length);
  return builder.splice(index, index + 1, text);
}

const insert = (builder: Builder, at: number, text: string | null) => replace(builder, at, at, text);

function chainedMethods(table: Table<Builder>): void {
  table.add({
    'Self append(Object)': (self, value) => self.append(show(value)),
    'Self append(String?)': (self, text) => self.append(text ?? 'null'),
    'Self append(char[])': (self, chars) => self.append(textOfChars(chars.items)),
    'Self append(char[], int, int)': (self, chars, from, count) =>
      self.append(someChars(chars, from, count, OUT_OF_BOUNDS)),
    'Self append(CharSequence?, int, int)': (self, given, from, to) => {
      const text = given ?? 'null';
      checkRange(from, to, text.length, OUT_OF_BOUNDS);
      return self.append(text.slice(from, to));
    },
    'Self appendCodePoint(int)': (self, code) => self.append(textOfCodePoint(code)),
    'Self insert(int, Object)': (self, at, value) => insert(self, at, show(value)),
    'Self insert(int, char[]?)': (self, at, chars) => insert(self, at, chars && textOfChars(chars.items)),
    'Self replace(int, int, String?)': replace,
    'Self delete(int, int)': (self, from, to) => replace(self, from, to, ''),
    'Self deleteCharAt(int)': (self, index) => replaceChar(self, index, ''),
    'Self reverse()': (self) => {
      spend(self.length >> 2);
      return self.splice(0, self.length, [...self.show()].reverse().join(''));
    },
  });
  for (const type of PRINTED_TYPES) {
    const text = textMaker(type);
    table.for<never>(type).add({
      'Self append($)': (self, value) => self.append(text(value)),
      'Self insert(int, $)': (self, at, value) => insert(self, at, text(value)),
    });
  }
}

for (const name of ['StringBuilder', 'StringBuffer']) {
  const table = declare<Builder>(`class java.lang.${name} extends CharSequence, Comparable<${name}>, Serializable`);
  chainedMethods(table);
  table.add({
    'new()': () => new Builder(table.cls),
    'new(CharSequence)': (text) => new Builder(table.cls).append(text),
    'new(int)': (capacity) => {
      if (capacity < 0) raise('NegativeArraySizeException', String(capacity));
      allocate(capacity >> 4);
      return new Builder(table.cls);
    },
    'int length()': (self) => self.length,
    'int codePointAt(int)': (self, index) => codePointAt(self.show(), index),
    'char charAt(int)': (self, index) => charAt(self.show(), index),
    'void setCharAt(int, char)': (self, index, code) => replaceChar(self, index, String.fromCharCode(code)),
    'void setLength(int)': (self, length) => {
      if (length < 0) outsideText();
      self.splice(Math.min(length, self.length), self.length, repeat('\0', Math.max(0, length - self.length)));
    },
    'String substring(int)': (self, from) => substring(self.show(), from),
    'String substring(int, int)': (self, from, to) => substring(self.show(), from, to),
    'int indexOf(String)': (self, part) => indexOf(self.show(), part),
    'int indexOf(String, int)': (self, part, from) => indexOf(self.show(), part, from),
    'int lastIndexOf(String)': (self, part) => lastIndexOf(self.show(), part),
    'int lastIndexOf(String, int)': (self, part, from) => lastIndexOf(self.show(), part, from),
    'void getChars(int, int, char[]?, int)': (self, from, to, target, at) => {
      checkRange(from, to, self.length);
      copyChars(self.show(), from, to, nonNull(target), at, OUT_OF_BOUNDS);
    },
    'void trimToSize()': () => undefined,
    'void ensureCapacity(int)': (_, capacity) => allocate(Math.max(0, capacity >> 4)),
  });
}

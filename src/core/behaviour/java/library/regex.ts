import { nonNull, raise } from '../runtime/objects.ts';
import { FLAGS } from '../runtime/regex/parse.ts';
import { compilePattern, Matcher, type Pattern } from '../runtime/regex/pattern.ts';
import type { Builder } from '../runtime/strings.ts';
import { declare } from './table.ts';

const patterns = declare<Pattern>('class java.util.regex.Pattern').add({
  'static Pattern compile(String)': compilePattern,
  'static Pattern compile(String, int)': compilePattern,
  'static boolean matches(String, CharSequence)': (regex, text) => new Matcher(compilePattern(regex), text).matches(),
  'static String quote(String)': (text) => `\\Q${text.replaceAll('\\E', '\\E\\\\E\\Q')}\\E`,
  'Matcher matcher(CharSequence)': (self, text) => new Matcher(self, text),
  'String pattern()': ({ source }) => source,
  'String[] split(CharSequence)': (self, text) => self.split(text, 0),
  'String[] split(CharSequence, int)': (self, text, limit) => self.split(text, limit),
});
for (const [name, flag] of Object.entries(FLAGS)) patterns.add({ [`static int ${name}`]: flag });

const matchers = declare<Matcher>('class java.util.regex.Matcher').add({
  'static String quoteReplacement(String)': (text) => text.replace(/[\\$]/g, '\\$&'),
  'boolean matches()': (self) => self.matches(),
  'boolean lookingAt()': (self) => self.search(0, 0, false),
  'boolean find()': (self) => self.find(),
  'boolean find(int)': (self, from) =>
    from < 0 || from > self.text.length ? raise('IndexOutOfBoundsException') : self.reset().find(from),
  'Self reset()': (self) => self.reset(),
  'Self reset(CharSequence)': (self, text) => Object.assign(self.reset(), { text }),
  'int groupCount()': ({ pattern }) => pattern.groupCount,
  'String group()': (self) => self.group(),
  'String group(int)': (self, group) => self.group(group),
  'String group(String)': (self, name) => self.namedGroup(name),
  'int start()': (self) => self.start(),
  'int start(int)': (self, group) => self.start(group),
  'int end()': (self) => self.end(),
  'int end(int)': (self, group) => self.end(group),
  'String replaceAll(String?)': (self, replacement) => self.replace(replacement, true),
  'String replaceFirst(String?)': (self, replacement) => self.replace(nonNull(replacement), false),
});
for (const builder of ['StringBuilder', 'StringBuffer'])
  matchers.add({
    [`Self appendReplacement(${builder}, String)`]: (self: Matcher, target: Builder, replacement: string) => {
      target.append(self.replaced(replacement));
      return self;
    },
    [`${builder} appendTail(${builder})`]: (self: Matcher, target: Builder) => target.append(self.tail()),
  });

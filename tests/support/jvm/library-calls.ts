import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findLibraryClass } from '../../../src/core/behaviour/java/library/index.ts';
import { spell } from '../../../src/core/behaviour/java/types/classes.ts';

const LIBRARY = join(import.meta.dirname, '../../../src/core/behaviour/java/library');
/** Results that the oracle cannot describe, and classes that reach outside it or repeat another. */
const OPAQUE_RESULTS = /Stream$|^(Collector|Comparator|Function|UnaryOperator|Predicate|Random|Optional\w+)$/;
const LEFT_OUT = /Exception$|Error$|^Any|^(StrictMath|System)$/;

/** For each method in the library's tables, a Java method that passes its own parameters on to it. */
export function libraryCalls() {
  const text = readdirSync(LIBRARY).map((file) => readFileSync(join(LIBRARY, file), 'utf8'));
  const words = [...new Set(text.join().match(/[A-Za-z]\w+/g))];
  const classes = [...words, 'Short', 'Byte', 'Float'].flatMap((word) => findLibraryClass(word) ?? []);
  const names = [
    ...words,
    ...['Int', 'Long', 'Double', 'Float'].flatMap((type) => [`parse${type}`, `${type.toLowerCase()}Value`]),
  ];
  return [...new Set(classes)]
    .filter(({ name }) => !LEFT_OUT.test(name))
    .flatMap((cls) => [...new Set(names)].flatMap((name) => cls.members.methods(name)))
    .filter(({ name, returns }) => !OPAQUE_RESULTS.test(returns.cls.name) && name !== 'flatMap')
    .map(({ owner, name, isStatic, parameters, returns }) => {
      const written = (type) =>
        spell(type)
          .replace(/\b[A-Z]\b/g, 'Integer')
          .replace('Class<Object>', 'Class<?>');
      const self = written({ cls: owner, args: owner.typeParameters.map(({ raw }) => raw) });
      const declared = [
        ...(isStatic ? [] : [`${self} self`]),
        ...parameters.map((type, at) => `${written(type)} p${at}`),
      ];
      const callee = name === 'new' ? `new ${self}` : `${isStatic ? owner.name : 'self'}.${name}`;
      const call = `${callee}(${parameters.map((_, at) => `p${at}`).join(', ')})`;
      const id = `${owner.name}.${name}(${parameters.map(spell)})`;
      return {
        id,
        code: `${returns.cls.name === 'void' ? `void f(${declared}) throws Exception {` : `Object f(${declared}) throws Exception { return`} ${call}; }`,
      };
    });
}

import { arrayOf, type JClass, libraryClass, type Type, UNKNOWN } from '../types/classes.ts';
import { PRIMITIVES } from '../types/primitives.ts';

/** Reads a type such as `Map<K,List<V>>` or `T[]`. */
export function readType(spelling: string, variables: readonly JClass[] = []): Type {
  const tokens = spelling.replace('...', '[]').match(/[\w.]+|\[\]|[<>,*]/g) as string[];
  const next = (): Type => {
    const name = tokens.shift() as string;
    const cls = variables.find((variable) => variable.name === name);
    let type = name === '*' ? UNKNOWN : (cls?.raw ?? PRIMITIVES.get(name) ?? libraryClass(name).raw);
    if (tokens[0] === '<') {
      const args: Type[] = [];
      while (tokens.shift() !== '>') args.push(next());
      type = { cls: type.cls, args };
    }
    for (; tokens[0] === '[]'; tokens.shift()) type = arrayOf(type);
    return type;
  };
  return next();
}

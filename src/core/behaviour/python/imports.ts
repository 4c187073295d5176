import type { Node } from 'web-tree-sitter';
import { FUNCTION_NODES, type Statement } from '../scripts/dialect.ts';

/** What a snippet leaves out, and judges such as LeetCode import for it. */
const USUAL = {
  bisect: 'bisect_left bisect_right insort',
  collections: 'Counter OrderedDict defaultdict deque namedtuple',
  functools: 'cache cmp_to_key lru_cache reduce',
  heapq: 'heapify heappop heappush heappushpop heapreplace nlargest nsmallest',
  itertools: 'accumulate combinations groupby pairwise permutations zip_longest',
  math: 'ceil floor gcd inf isqrt sqrt',
  operator: 'itemgetter',
  re: '',
  string: '',
  sys: '',
};

/** The imports of those names that the statements use, and do not bind anywhere. */
export function usualImports(statements: readonly Statement[], locals: (callable: Node) => string[]): string[] {
  const all = (types: string | string[]) => statements.flatMap(({ node }) => node.descendantsOfType(types));
  const names = new Set(all('identifier').flatMap((name) => (name.previousSibling?.type === '.' ? [] : name.text)));
  for (const name of [...statements.flatMap(({ defines }) => defines), ...all(FUNCTION_NODES).flatMap(locals)])
    names.delete(name);
  return Object.entries(USUAL).flatMap(([module, members]) => [
    ...(names.has(module) ? [`import ${module}`] : []),
    ...members.split(' ').flatMap((name) => (names.has(name) ? `from ${module} import ${name}` : [])),
  ]);
}

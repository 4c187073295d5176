const IMPLEMENTATIONS: readonly (readonly [RegExp, string])[] = [
  [/^(List|Collection|Iterable|Iterator|ListIterator|Enumeration)$/, 'ArrayList'],
  [/^(Queue|Deque)$/, 'LinkedList'],
  [/^(Sorted|Navigable)Set$/, 'TreeSet'],
  [/^(Sorted|Navigable)Map$/, 'TreeMap'],
  [/^Set$/, 'HashSet'],
  [/^(Abstract)?Map$/, 'HashMap'],
];

export const DEFAULT_CONTAINERS = { list: 'ArrayList', set: 'HashSet', map: 'HashMap' };

/** The class that is passed for a collection or a map that is declared with this one. */
export const implementationOf = (name: string) => IMPLEMENTATIONS.find(([pattern]) => pattern.test(name))?.[1] ?? name;

import { type Clue, FAINT, fresh, holding, isText, type Use } from './use.ts';

/** Notes what a call says of its operands, and gives the use of its result. A method's first operand is its receiver. */
type Rule = (operands: readonly Use[]) => Use;

const at = (operands: readonly Use[], index: number) => operands[index] ?? fresh();

/** The operands have these clues in turn, and the result has the last. */
const typed =
  (...clues: (Clue | undefined)[]): Rule =>
  (operands) => {
    for (const [index, clue] of clues.slice(0, -1).entries()) if (clue) at(operands, index).note(clue);
    return fresh(clues.at(-1));
  };

/** Every operand has the clue. */
const each =
  (clue: Clue, result?: Clue): Rule =>
  (operands) => {
    for (const operand of operands) operand.note(clue);
    return fresh(result);
  };

/** Applies a rule for what it notes, and gives a result with the clue. */
const giving =
  (result: Clue | undefined, rule: (operands: readonly Use[]) => unknown): Rule =>
  (operands) => {
    rule(operands);
    return fresh(result);
  };

const itemsOf = (operands: readonly Use[], clue: Clue = 'sequence') => at(operands, 0).note(clue).item;

const extreme: Rule = (operands) => (operands.length === 1 ? itemsOf(operands) : at(operands, 0).join(at(operands, 1)));

const search: Rule = (operands) => {
  const [whole, part] = [at(operands, 0).note('sequence'), at(operands, 1)];
  if (isText(whole)) part.note('string');
  else whole.item.join(part);
  return fresh();
};

const entries: Rule = (operands) => {
  const pair = fresh();
  pair.part('#0').join(at(operands, 0).part('key'));
  pair.part('#1').join(itemsOf(operands, 'map'));
  return holding(pair);
};

function table(rules: Record<string, Rule>): ReadonlyMap<string, Rule> {
  return new Map(
    Object.entries(rules).flatMap(([names, rule]) => names.split(/\s+/).map((name) => [name, rule] as const)),
  );
}

/** Python's and JavaScript's functions, by their last name: `math.floor` and `Math.floor` are both `floor`. */
export const FUNCTIONS = table({
  len: typed('sequence', 'integer'),
  'range bin hex oct chr divmod gcd factorial isqrt comb fromCharCode Array': each('integer'),
  'abs sqrt pow log log2 log10 exp sin cos tan hypot sign cbrt fabs': each('number', 'number'),
  'floor ceil round trunc': giving('number', (operands) => at(operands, 0).note('float', FAINT).note('number')),
  int: typed(undefined, 'number'),
  'parseInt parseFloat float Number': giving('number', (operands) => at(operands, 0).note('word', FAINT)),
  'str String repr format': typed('word'),
  ord: typed('string', 'integer'),
  'min max': extreme,
  'sum prod fsum mean': (operands) => itemsOf(operands, 'list').note('number'),
  'any all Counter': typed('sequence', undefined),
  'sorted list tuple reversed from deque': (operands) => holding(itemsOf(operands)),
  'set frozenset Set': (operands) => holding(itemsOf(operands), 'set'),
  enumerate: (operands) => {
    const pair = fresh();
    pair.part('#1').join(itemsOf(operands));
    return holding(pair);
  },
  zip: (operands) => {
    const row = fresh();
    for (const [index, operand] of operands.entries()) row.part(`#${index}`).join(itemsOf([operand]));
    return holding(row);
  },
  'map filter': typed(undefined, 'sequence', 'list'),
  'heapify heappop heappush bisect bisect_left bisect_right': typed('list', undefined),
  isArray: giving(undefined, (operands) => at(operands, 0).note('list').note('nested')),
  'match search sub findall fullmatch split': giving(undefined, (operands) => operands.at(-1)?.note('word')),
  keys: (operands) => holding(at(operands, 0).note('map').part('key')),
  values: (operands) => holding(itemsOf(operands, 'map')),
  entries,
  dict: typed('map', 'map'),
});

export const METHODS = table({
  'lower upper swapcase casefold toLowerCase toUpperCase': (operands) => at(operands, 0).note('string'),
  'isupper islower isalpha isdigit isalnum isspace isnumeric': typed('string', undefined),
  'charCodeAt codePointAt': (operands) =>
    typed(operands.length > 1 ? 'word' : 'string', 'integer', 'integer')(operands),
  'startswith endswith startsWith endsWith rfind partition localeCompare': typed('word', 'word', undefined),
  'strip lstrip rstrip trim trimStart trimEnd title capitalize encode normalize match matchAll': typed(
    'word',
    undefined,
  ),
  'replace replaceAll': typed('word', 'word', 'word', 'word'),
  'charAt substring substr padStart padEnd repeat zfill ljust rjust center': typed('word', 'integer', 'string'),
  'split rsplit splitlines': (operands) => holding(typed('word', 'word', 'word')(operands)),
  test: typed(undefined, 'word', undefined),
  toFixed: typed('float', 'integer', 'word'),
  toString: (operands: readonly Use[]) =>
    operands.length > 1 ? typed('integer', 'integer', 'word')(operands) : fresh('word'),
  join: (operands) => {
    // Python's receiver is the separator, and JavaScript's the list.
    if (isText(at(operands, 0))) itemsOf(operands.slice(1)).note('string');
    else at(operands, 0).note('list');
    return fresh('word');
  },
  'includes indexOf lastIndexOf index count': search,
  at: (operands) => itemsOf(operands),
  slice: (operands) => {
    each('integer')(operands.slice(1));
    return at(operands, 0).note('sequence');
  },
  'append push unshift remove': giving(undefined, (operands) => itemsOf(operands, 'list').learnFrom(at(operands, 1))),
  'pop shift': (operands) => itemsOf(operands, 'list'),
  'sort reverse filter splice fill toSorted toReversed': (operands) => at(operands, 0).note('list'),
  'extend concat': (operands) => at(operands, 0).note('list').join(at(operands, 1)),
  'map forEach some every reduce reduceRight flatMap findIndex insert': typed('list', undefined),
  flat: (operands) => holding(itemsOf(operands, 'list').note('nested').item),
  copy: (operands) => at(operands, 0),
  find: typed('sequence', undefined),
  'add discard union intersection difference issubset': typed('set', undefined),
  keys: (operands) => holding(at(operands, 0).note('map').part('key')),
  values: (operands) => holding(itemsOf(operands, 'map')),
  items: entries,
  update: typed('map', undefined),
  'get setdefault': (operands) => {
    const { item } = at(operands, 0).note('map').joinKey(at(operands, 1));
    item.learnFrom(at(operands, 2));
    return item;
  },
  'has set': typed('Map', undefined),
  'getTime setDate setMonth setHours toISOString weekday isoweekday isoformat toordinal strftime': typed(
    'date',
    undefined,
  ),
  'getFullYear getMonth getDate getDay getHours getMinutes getUTCFullYear getUTCMonth getUTCDate getUTCDay': typed(
    'date',
    'integer',
  ),
});

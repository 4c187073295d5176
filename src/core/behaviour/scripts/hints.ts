import { LINKS } from '../types.ts';
import { type Clue, DECLARED, FAINT, type Use } from './use.ts';

const NAMED: readonly (readonly [RegExp, Clue])[] = [
  [/^(int|integer)$/i, 'integer'],
  [/^bigint$/, 'bigint'],
  [/^float$/, 'float'],
  [/^(number|-?\d+)$/i, 'number'],
  [/^(bool|boolean|true|false)$/i, 'boolean'],
  [/^(str|string|character|AnyStr|Text|["'].*["'])$/i, 'word'],
  [/^(list|array|ReadonlyArray|(Mutable)?Sequence|Iterable|Collection|ArrayLike|tuple)$/i, 'list'],
  [/^(Readonly|frozen|Abstract)?set$/i, 'set'],
  [/^(dict|(Mutable)?Mapping|Record)$/i, 'map'],
  [/^(Readonly)?Map$/, 'Map'],
  [/^(Date|datetime)$/, 'date'],
  [/^date$/, 'day'],
  [/^(None|null)$/, 'null'],
];
const UNINFORMATIVE = /^(any|unknown|object|undefined|Hashable|(List|Tree)Node|\*|[A-Z]\d?|)$/i;
const LITERAL = /^(["'].*["']|-?\d+)$/;
const DEEPEST = 4;

/** Splits at the separators that stand outside all brackets. */
function split(text: string, separators: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const letter of text) {
    depth += '[<({'.includes(letter) ? 1 : ']>)}'.includes(letter) ? -1 : 0;
    if (depth === 0 && separators.includes(letter)) pieces.push('');
    else pieces[pieces.length - 1] += letter;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

/** Notes what a type says, as Python, TypeScript or JSDoc write it. `aliases` are the module's own type names. */
export function applyHint(use: Use, written: string, aliases: ReadonlyMap<string, string>, depth = 0): Use {
  const text = written.trim().replace(/^readonly |^(typing|t|collections\.abc|datetime|dt)\./, '');
  const apply = (part: Use, hint: string) => applyHint(part, hint, aliases, depth + 1);
  const union = (options: readonly string[]) => {
    const present = options.filter((option) => !/^(None|null|undefined)$/.test(option));
    if (options.some((option) => /^(None|null)$/.test(option))) use.note('null');
    if (present.every((option) => LITERAL.test(option))) for (const option of present) use.part(`=${option}`);
    else if (present.length > 1) for (const [at, option] of present.entries()) apply(use.part(`|${at}`), option);
    else apply(use, present[0]);
    return use;
  };
  if (depth > 2 * DEEPEST || text.includes('=>')) return use.part(`!an argument of the type ${text}`);
  if (split(text, '|').length > 1) return union(split(text, '|'));
  if (text.endsWith('[]')) return apply(use.note('list', DECLARED).item, text.slice(0, -2));
  const [, name = text, bracket, inside = ''] = /^([\w.]*?)\.?([[<({])([\s\S]*)[\]>)}]$/.exec(text) ?? [];
  const members = split(inside, bracket === '{' ? ',;\n' : ',');
  if (bracket === '(' || /^(Readonly|Final|Annotated)$/.test(name)) return apply(use, members[0] ?? '');
  if (/^(Optional|Union|Literal)$/.test(name)) return union(name === 'Optional' ? [...members, 'None'] : members);
  if (bracket === '{') {
    use.note('map', DECLARED);
    for (const member of members) {
      const [, key, mark, type] = /^(?:readonly )?(\[.*\]|[\w$]+)(\??)\s*:\s*([\s\S]*)$/.exec(member) ?? [];
      if (!key) continue;
      const part = key.startsWith('[') ? use.item : use.part(`.${key}`);
      if (LINKS.includes(key) && aliases.get(type.split(/\W/)[0]) === text) continue;
      apply(mark ? part.note('optional') : part, type);
    }
    return use;
  }
  if (bracket && /^(tuple)?$/i.test(name) && !members.includes('...')) {
    use.note('list', DECLARED);
    for (const [at, member] of members.entries()) apply(use.part(`#${at}`), member);
    return use;
  }
  const alias = aliases.get(name);
  if (alias) return apply(use, alias);
  const clue = NAMED.find(([pattern]) => pattern.test(name))?.[1];
  if (!clue) return UNINFORMATIVE.test(name) ? use : use.part(`!an argument of the type ${name}`);
  use.note(clue, DECLARED);
  const isKeyed = clue === 'map' || clue === 'Map';
  for (const [at, member] of members.slice(0, isKeyed ? 2 : 1).entries())
    apply(isKeyed && at === 0 ? use.part('key') : use.item, member);
  return use;
}

const TEXT_NAME =
  /^(s|str|string|te?xt|word|sentence|name|prefix|suffix|substring|pattern|line|message|path|sep|separator)$/;
const LIST_NAME = /^(l|lst|list|arr|array|xs|seq|items|values|data|elements|nums|numbers)$/;

/** What a parameter's name suggests, by its last word. */
export function applyName(use: Use, name: string): void {
  const words = name.split(/[\d_]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
  const last = words.at(-1)?.toLowerCase() ?? '';
  if (TEXT_NAME.test(last)) use.note('word', FAINT);
  else if (/^(ch|char|character|letter)$/.test(last)) use.note('string', FAINT).note('letter');
  else if (/^(date|dob|birthday|birthdate)$/.test(last)) use.note('date', FAINT);
  else if (/^(price|amount|rate|radius|celsius|fahrenheit|temperature)$/.test(last)) use.note('float', FAINT);
  else if (/^(grid|matrix|mat|rows|board)$/.test(last)) use.note('list', FAINT).item.note('list', FAINT);
  else if (/^(dict|dictionary|map|mapping|obj|object)$/.test(last)) use.note('map', FAINT);
  else if (/^(is|has|should|use|flag)$/.test(words[0] ?? '')) use.note('boolean', FAINT);
  else if (LIST_NAME.test(last) || /..[^su]s$/.test(last)) {
    // A plural says less than "list" does: `digits` and `brackets` are often strings, and `seconds` a number.
    use.note('list', LIST_NAME.test(last) ? FAINT : FAINT / 6);
    if (TEXT_NAME.test(last.slice(0, -1)) && last.length > 3) use.note('list', FAINT).item.note('word', FAINT);
  }
}

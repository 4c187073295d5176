import { libraryClass } from '../../types/classes.ts';
import { allocate, spend, unsupported } from '../machine.ts';
import { JObject, nonNull, raise } from '../objects.ts';
import { compileTerm, type Match } from './backtrack.ts';
import { FLAGS, PatternParser } from './parse.ts';

const KNOWN_FLAGS = Object.values(FLAGS).reduce((all, flag) => all | flag);
const MOST_CACHED = 200;
const LONGEST_CACHED = 1000;

export class Pattern extends JObject {
  readonly cls = libraryClass('Pattern');
  readonly groupCount: number;
  readonly groupNames: ReadonlyMap<string, number>;
  readonly match: Match;

  constructor(
    readonly source: string,
    flags: number,
  ) {
    super();
    if (flags & ~KNOWN_FLAGS) unsupported('this flag of Pattern.compile');
    const parser = new PatternParser(source, flags);
    this.match = compileTerm(parser.parse(), ({ text, groups, isWhole }, at) => {
      groups[1] = at;
      return !isWhole || at === text.length;
    });
    this.groupCount = parser.groupCount;
    this.groupNames = parser.groupNames;
  }

  override show(): string {
    return this.source;
  }

  split(text: string, limit: number): string[] {
    const matcher = new Matcher(this, text);
    const parts: string[] = [];
    let from = 0;
    while ((limit <= 0 || parts.length < limit - 1) && matcher.find()) {
      if (matcher.end() === 0) continue;
      parts.push(text.slice(from, matcher.start()));
      from = matcher.end();
    }
    if (from === 0) return [text];
    parts.push(text.slice(from));
    while (limit === 0 && parts.at(-1) === '') parts.pop();
    return parts;
  }
}

const cache = new Map<string, Pattern>();

/** It costs the same steps whether or not it is cached, so that a call's result never depends on earlier calls. */
export function compilePattern(source: string, flags = 0): Pattern {
  spend(source.length);
  const key = `${flags}/${source}`;
  const pattern = cache.get(key) ?? new Pattern(source, flags);
  if (cache.size >= MOST_CACHED) cache.clear();
  if (source.length <= LONGEST_CACHED) cache.set(key, pattern);
  return pattern;
}

export class Matcher extends JObject {
  readonly cls = libraryClass('Matcher');
  private groups?: number[];
  private resumeAt = 0;
  private appendedTo = 0;

  constructor(
    readonly pattern: Pattern,
    public text: string,
  ) {
    super();
  }

  reset(): this {
    [this.groups, this.resumeAt, this.appendedTo] = [undefined, 0, 0];
    return this;
  }

  /** Tries each start from `first` to `last`. */
  search(first: number, last: number, isWhole: boolean): boolean {
    const { text, pattern } = this;
    spend(pattern.groupCount >> 2);
    const search = { text, isWhole, groups: new Array(2 * pattern.groupCount + 2).fill(-1) };
    this.groups = undefined;
    for (let start = first; start <= last; start++) {
      spend(1);
      if (!pattern.match(search, start)) continue;
      const { groups } = search;
      groups[0] = start;
      this.groups = groups;
      this.resumeAt = groups[1] === start ? start + 1 : groups[1];
      return true;
    }
    return false;
  }

  find(from = this.resumeAt): boolean {
    return this.search(from, this.text.length, false);
  }

  matches(): boolean {
    return this.search(0, 0, true);
  }

  private bound(group: number, side: number): number {
    const groups = this.groups ?? raise('IllegalStateException');
    return group < 0 || group > this.pattern.groupCount ? raise('IndexOutOfBoundsException') : groups[2 * group + side];
  }

  start(group = 0): number {
    return this.bound(group, 0);
  }

  end(group = 0): number {
    return this.bound(group, 1);
  }

  group(group = 0): string | null {
    return this.start(group) < 0 ? null : this.text.slice(this.start(group), this.end(group));
  }

  namedGroup(name: string): string | null {
    return this.group(this.pattern.groupNames.get(name) ?? raise('IllegalArgumentException'));
  }

  /** `$12` is group 1 and then a 2, unless there are twelve groups. */
  private numberedGroup(digits: string): string {
    let length = 1;
    while (length < digits.length && Number(digits.slice(0, length + 1)) <= this.pattern.groupCount) length++;
    return (this.group(Number(digits.slice(0, length))) ?? '') + digits.slice(length);
  }

  /** The text since the last replacement, and then this match's. */
  replaced(replacement: string): string {
    const before = this.text.slice(this.appendedTo, this.start());
    allocate(replacement.length);
    this.appendedTo = this.end();
    const expand = (_: string, escaped?: string, digits?: string, name?: string) => {
      const text = digits ? this.numberedGroup(digits) : name ? (this.namedGroup(name) ?? '') : escaped;
      allocate(text?.length ?? 0);
      return text ?? raise('IllegalArgumentException');
    };
    return before + replacement.replace(/\\(.)?|\$(?:(\d{1,9})|\{(\w+)\})?/gs, expand);
  }

  tail(): string {
    return this.text.slice(this.appendedTo);
  }

  replace(replacement: string | null, isGlobal: boolean): string {
    let result = '';
    for (let isFound = this.reset().find(); isFound; isFound = isGlobal && this.find()) {
      result += this.replaced(nonNull(replacement));
    }
    return result + this.tail();
  }
}

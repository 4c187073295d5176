const WORD = /[\p{L}\p{M}\p{N}_]+/gu;
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{N}+|[\p{L}\p{M}]+/gu;
/** Letters of scripts that have no case, and often no spaces to show where a name ends. */
const CASELESS = /\p{Lo}/u;

/** A shorter name is looked for only as a whole word, or between the parts of one, since chance puts it in many. */
const FOUND_AS_PART_FROM = 3;
const FOUND_ANYWHERE_FROM = 5;

/** `parseHTML_2` is parse, html and 2. */
export function partsOf(text: string): string[] {
  return (text.normalize('NFKC').match(PART) ?? []).map((part) => part.toLowerCase());
}

/** A lone letter or a small number names nobody, and code is full of both. */
const isTelling = (name: string) => !/^(\p{LC}?|\d{1,4})$/u.test(name);

/** Replaces each word that holds one of the names, however it is cased or joined, and always by the same word. */
export class Pseudonyms {
  private readonly names = new Set<string>();
  private longest = 0;
  private readonly given = new Map<string, string>();
  private readonly harmless = new Set<string>();

  /** Each word of each text is a name. */
  constructor(texts: Iterable<string>) {
    for (const text of new Set(texts)) {
      for (const name of (text.match(WORD) ?? []).map((word) => partsOf(word).join('')).filter(isTelling)) {
        this.names.add(name);
        this.longest = Math.max(this.longest, name.length);
      }
    }
  }

  /** For a text that is nothing but a name. */
  replaceWhole(text: string): string {
    return text.replace(WORD, (word) => this.pseudonymOf(word));
  }

  replaceIn(text: string, spared?: ReadonlySet<string>): string {
    return text.replace(WORD, (word, at) => {
      if (spared?.has(word)) return word;
      // In "\nbob", the n is no part of the word.
      const isNamed = this.holdsName(word) || (text[at - 1] === '\\' && this.holdsName(word.slice(1)));
      return isNamed ? this.pseudonymOf(word) : word;
    });
  }

  private pseudonymOf(word: string): string {
    if (!this.given.has(word)) this.given.set(word, `name_${this.given.size + 1}`);
    return this.given.get(word) as string;
  }

  private holdsName(word: string): boolean {
    if (this.harmless.has(word)) return false;
    const edges = new Set([0]);
    let folded = '';
    for (const part of partsOf(word)) {
      folded += part;
      edges.add(folded.length);
    }
    if (this.names.has(folded)) return true;
    for (let start = 0; start < folded.length; start++) {
      for (let end = Math.min(folded.length, start + this.longest); end > start; end--) {
        const piece = folded.slice(start, end);
        if (!this.names.has(piece)) continue;
        const isPart = piece.length >= FOUND_AS_PART_FROM && edges.has(start) && edges.has(end);
        if (isPart || piece.length >= FOUND_ANYWHERE_FROM || CASELESS.test(piece)) return true;
      }
    }
    this.harmless.add(word);
    return false;
  }
}

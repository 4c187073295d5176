/** A `word` is a string that is more than one character of another. A `sequence` is a string or a list. */
export type Clue =
  | 'number'
  | 'integer'
  | 'float'
  | 'boolean'
  | 'string'
  | 'word'
  | 'sequence'
  | 'list'
  | 'set'
  | 'map'
  | 'Map'
  | 'date'
  | 'day'
  | 'bigint'
  | 'letter'
  | 'nested'
  | 'optional'
  | 'addable'
  | 'mixed'
  | 'null';

/** The weight of a declared type, which no amount of use outweighs. */
export const DECLARED = 100;
/** The weight of what a name suggests, or a use that other types allow too. */
export const FAINT = 0.6;

/** What is known of the values in one place. Places that meet are joined, as in Steensgaard's analysis (POPL 1996). */
export class Use {
  private joined?: Use;
  private readonly own = { clues: new Map<Clue, number>(), parts: new Map<string, Use>() };
  private static readonly MOST_FROM_USE = 3;

  private get root(): Use {
    return this.joined?.root ?? this;
  }

  get clues(): ReadonlyMap<Clue, number> {
    return this.root.own.clues;
  }

  /**
   * `item` and `key`; `#0`, `#1` for the places of a tuple; `.name` for a property;
   * `|0`, `|1` for the members of a union; `="a"` for a literal that it may be; `!reason` for an obstacle.
   */
  get parts(): ReadonlyMap<string, Use> {
    return this.root.own.parts;
  }

  get item(): Use {
    return this.part('item');
  }

  part(name: string): Use {
    const { parts } = this.root.own;
    return parts.get(name) ?? (parts.set(name, new Use()).get(name) as Use);
  }

  joinKey(key: Use): this {
    this.part('key').join(key);
    return this;
  }

  has(clue: Clue): boolean {
    return (this.clues.get(clue) ?? 0) >= 1;
  }

  note(clue: Clue, weight = 1): this {
    const { clues } = this.root.own;
    const before = clues.get(clue) ?? 0;
    clues.set(clue, Math.max(before, weight, weight < 1 ? 0 : Math.min(before + weight, Use.MOST_FROM_USE)));
    return this;
  }

  join(other: Use): this {
    const [kept, gone] = [this.root, other.root];
    if (kept === gone) return this;
    gone.joined = kept;
    for (const [clue, weight] of gone.own.clues) kept.note(clue, weight);
    for (const [name, part] of gone.own.parts) {
      // Taking a part over, and making no new one, is what ends this where a place is its own item.
      const { parts } = kept.root.own;
      if (parts.has(name)) parts.get(name)?.join(part);
      else parts.set(name, part);
    }
    return this;
  }

  /** Takes the other's clues, and stays a place of its own. */
  learnFrom(other: Use): void {
    for (const [clue, weight] of [...other.clues])
      if (clue !== 'null' && clue !== 'optional') this.note(clue, Math.min(weight, 1));
  }
}

export const fresh = (clue?: Clue, weight?: number) => (clue ? new Use().note(clue, weight) : new Use());

export const isText = (use: Use) => use.has('string') || use.has('word');

export function holding(item: Use, clue: Clue = 'list'): Use {
  const container = fresh(clue);
  container.item.join(item);
  return container;
}

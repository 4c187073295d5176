import type { LanguageId } from '../code/language-ids.ts';
import type { Catalogue } from './catalogue.ts';
import { decodeSelection } from './selection.ts';

/** What is in play at all. Both fragments of a pair must have the language and the size. */
export interface Scope {
  readonly language?: LanguageId;
  readonly minLines?: number;
  readonly maxLines?: number;
  readonly ignoreSameFolder?: boolean;
}

export interface Filter extends Scope {
  /** Part of the path or name of either fragment, in any letter case. */
  readonly path?: string;
  /** From `encodeSelection`. One fragment gives all of its pairs; several give the pairs among them. */
  readonly selection?: string;
}

const IN_SCOPE = 1;
const ON_PATH = 2;
const SELECTED = 4;
const CHOSEN = IN_SCOPE | ON_PATH | SELECTED;

/** A filter, applied to the fragments of one data set. */
export class Sieve {
  /** True where every pair passes. */
  readonly isOpen: boolean;
  private readonly flags: Uint8Array;
  private readonly neededInBoth: number;
  private readonly folders?: readonly string[];

  constructor(
    readonly catalogue: Catalogue,
    { language, minLines, maxLines, ignoreSameFolder, path, selection }: Filter,
  ) {
    const { fragments } = catalogue.dataset;
    const wanted = path?.trim().normalize().toLowerCase().replaceAll('\\', '/');
    const fits = (lines: number) => lines >= (minLines ?? 0) && lines <= (maxLines ?? Infinity);
    const limitsSize = minLines !== undefined || maxLines !== undefined;
    this.flags = Uint8Array.from(fragments, (fragment, index) => {
      const inScope = (!language || fragment.language === language) && (!limitsSize || fits(catalogue.lines[index]));
      const onPath = !wanted || `${catalogue.paths[index]}\n${fragment.name ?? ''}`.toLowerCase().includes(wanted);
      return (inScope ? IN_SCOPE : 0) | (onPath ? ON_PATH : 0) | (selection ? 0 : SELECTED);
    });
    const selected = decodeSelection(selection ?? '', fragments.length);
    for (const fragment of selected) this.flags[fragment] |= SELECTED;
    this.neededInBoth = selected.length > 1 ? IN_SCOPE | SELECTED : IN_SCOPE;
    this.folders = ignoreSameFolder ? catalogue.folders : undefined;
    this.isOpen = !this.folders && this.flags.every((flags) => flags === CHOSEN);
  }

  /** Whether the fragment meets the whole filter by itself. */
  chooses(fragment: number): boolean {
    return this.flags[fragment] === CHOSEN;
  }

  /** False where no pair with this fragment can pass. */
  admits(fragment: number): boolean {
    return (this.flags[fragment] & this.neededInBoth) === this.neededInBoth;
  }

  passes(a: number, b: number): boolean {
    if (!this.admits(a) || !this.admits(b) || (this.flags[a] | this.flags[b]) !== CHOSEN) return false;
    return !this.folders || this.folders[a] !== this.folders[b];
  }

  /** Fragments of one kind pass or fail with the same partners. */
  kindOf(fragment: number): string {
    return `${this.flags[fragment]}/${this.folders?.[fragment] ?? ''}`;
  }
}

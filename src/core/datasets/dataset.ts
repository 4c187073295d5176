import type { LanguageId, Region } from '../code/language-ids.ts';

/** What source files are cut into. */
export type Unit = 'function' | 'file' | 'folder';

export interface SourceFile {
  /** Unique in its data set, with forward slashes. */
  readonly path: string;
  readonly text: string;
  readonly language: LanguageId;
  /** Given by a benchmark's layout, such as one folder per problem. Its fragments inherit it. */
  readonly group?: string;
  /** The text as it was given, where an import option changed it. */
  readonly original?: string;
}

/** Where in a source file a piece of a fragment stands. */
export interface Origin extends Region {
  /** An index into `Dataset.files`. */
  readonly file: number;
  /** Counted from 1. */
  readonly line: number;
}

/** One thing to compare: a function, a file, a folder, or a row of a table. */
export interface Fragment {
  /** Unique in its data set, and unchanged when files are added. */
  readonly id: string;
  /** For a fragment cut from files, the text of its origins joined by line feeds. */
  readonly code: string;
  /** Absent where the code is in none of the known languages. */
  readonly language?: LanguageId;
  /** The function's name, for display. */
  readonly name?: string;
  /** Absent for a fragment that was given whole. A folder has one origin for each of its files. */
  readonly origins?: readonly Origin[];
  /** Fragments of one group are clones. */
  readonly group?: string;
  /** One that came with the data set. */
  readonly explanation?: string;
  /** For a fragment that was given whole: its code as it was given, where an import option changed it. */
  readonly original?: string;
}

/** Pairs of indices into `Dataset.fragments`, as columns. */
export interface Pairs {
  readonly a: Uint32Array;
  readonly b: Uint32Array;
}

export const Label = { unknown: -1, nonClone: 0, clone: 1 } as const;
export const Split = { none: 0, train: 1, test: 2 } as const;

export interface ListedPairs extends Pairs {
  /** Values of `Label`. */
  readonly label: Int8Array;
  /** Values of `Split`. */
  readonly split: Uint8Array;
  /** Indices into `typeNames`, whose first entry is '' for a pair with no type. */
  readonly type: Uint16Array;
  readonly typeNames: readonly string[];
}

export interface Dataset {
  readonly unit: Unit;
  /** The sources that fragments were cut from; empty where all fragments were given whole. */
  readonly files: readonly SourceFile[];
  readonly fragments: readonly Fragment[];
  readonly pairs?: ListedPairs;
  /** Starter code, left out of syntactic matches. */
  readonly template?: readonly SourceFile[];
}

// What an evaluation says, as plain data. The screen, the exports and the command line all draw on this alone.
import type { Interval } from './bootstrap.ts';
import type { PairQuery } from './pair-query.ts';

export interface Cell {
  readonly text: string;
  /** Not rounded, and a share where the text is a percentage. NaN where there is no figure. */
  readonly value?: number;
  readonly interval?: { readonly text: string; readonly ends: Interval };
  readonly isStrong?: boolean;
  readonly pairs?: PairQuery;
  /** One pair, by its fragments' ids. */
  readonly opens?: { readonly a: string; readonly b: string; readonly detector?: string };
}

interface Titled {
  /** Unique in its report, and fit for a file name. */
  readonly id: string;
  readonly title: string;
  readonly note?: string;
}

export interface Table extends Titled {
  readonly kind: 'table';
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface Axis {
  readonly label: string;
  readonly domain?: Interval;
  readonly unit?: 'share' | 'seconds';
  readonly isLog?: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
  /** For a bar, its place on the axis; for a point of a line, a word more on it. */
  readonly name?: string;
  readonly pairs?: PairQuery;
}

interface Series {
  readonly name: string;
  readonly points: readonly Point[];
  readonly isDashed?: boolean;
}

/** The series of bars and stacks have the same places in the same order. */
export interface Chart extends Titled {
  readonly kind: 'lines' | 'bars' | 'stacks';
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  /** Set where x is a score, so that the threshold can be drawn on it. */
  readonly showsThreshold?: boolean;
}

export interface Venn extends Titled {
  readonly kind: 'venn';
  /** Two or three. */
  readonly sets: readonly string[];
  /** Region n lies in the sets whose bits n has, so the first lies outside all. */
  readonly regions: readonly { readonly count: number; readonly pairs: PairQuery }[];
}

export type Figure = Table | Chart | Venn;

/** One of the few large numbers that come first. */
export interface Answer {
  readonly label: string;
  readonly cell: Cell;
  readonly details: readonly string[];
}

export interface Report {
  readonly answers: readonly Answer[];
  /** How the figures came about, in a few sentences. */
  readonly method: string;
  /** What must be read before the figures are believed. */
  readonly warnings: readonly string[];
  readonly figures: readonly Figure[];
  readonly record: Table;
}

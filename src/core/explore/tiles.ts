import type { Scorer } from '../detectors/detector.ts';
import type { Survey } from '../pairs/survey.ts';
import { copiesByFirst } from './folded.ts';
import type { Partners } from './partners.ts';

/** Cells along a tile's side. */
export const TILE = 128;

/** A cell whose score was not computed or not kept. NaN is one for which the detector gives no score. */
export const UNKNOWN = -Infinity;

/** At level L a cell is a block of 2^L by 2^L pairs. `row` and `column` count tiles. */
export interface TileAddress {
  readonly level: number;
  readonly row: number;
  readonly column: number;
}

/** Whether the survey lists every score there is, so that the detector has nothing to add. */
export function listsEverything({ exactFrom, listedFrom }: Pick<Survey, 'exactFrom' | 'listedFrom'>): boolean {
  return exactFrom === 0 && listedFrom === 0;
}

/** Cuts the matrix of the fragments in `order` into tiles, in which each cell has the best score known in its block. */
export class Tiler {
  private readonly position: Int32Array;
  private readonly abstains: Uint8Array;
  private readonly copies: Map<number, number[]>;

  constructor(
    private readonly survey: Survey,
    private readonly partners: Partners,
    private readonly order: Uint32Array,
  ) {
    this.position = new Int32Array(survey.size).fill(-1);
    for (let position = 0; position < order.length; position++) this.position[order[position]] = position;
    this.abstains = new Uint8Array(survey.size);
    for (const fragment of survey.abstaining) this.abstains[fragment] = 1;
    this.copies = copiesByFirst(survey);
  }

  /** The fragments that one row or column of tiles covers. */
  span(level: number, index: number): Uint32Array {
    return this.order.subarray((index * TILE) << level, ((index + 1) * TILE) << level);
  }

  /** Row after row. A scorer adds one pair of each block, which at level 0 is every pair. */
  async tile({ level, row, column }: TileAddress, scorer?: Scorer): Promise<Float32Array> {
    const cells = new Float32Array(TILE * TILE).fill(UNKNOWN);
    const [rows, columns] = [this.span(level, row), this.span(level, column)];
    const [sampledRows, sampledColumns] = [this.sample(rows, level), this.sample(columns, level)];
    const sampled = await scorer?.tile?.(sampledRows, sampledColumns);
    const otherwise = level === 0 && listsEverything(this.survey) ? Number.NaN : UNKNOWN;
    for (let y = 0; y < sampledRows.length; y++) {
      for (let x = 0; x < sampledColumns.length; x++) {
        const abstains = this.abstains[sampledRows[y]] || this.abstains[sampledColumns[x]];
        cells[y * TILE + x] = abstains ? Number.NaN : (sampled?.[y * sampledColumns.length + x] ?? otherwise);
      }
    }
    this.addListed(cells, rows, level, column);
    return cells;
  }

  /** The first fragment of each block that can be scored, or any where none can. */
  private sample(fragments: Uint32Array, level: number): Uint32Array {
    return Uint32Array.from({ length: Math.ceil(fragments.length / 2 ** level) }, (_, cell) => {
      const block = fragments.subarray(cell << level, (cell + 1) << level);
      return block.find((fragment) => !this.abstains[fragment]) ?? block[0];
    });
  }

  private addListed(cells: Float32Array, rows: Uint32Array, level: number, column: number): void {
    const { start, partner, score } = this.partners;
    const cellOf = (fragment: number) => (this.position[fragment] >> level) - column * TILE;
    const isInside = (x: number) => x >= 0 && x < TILE;
    const copyCells = new Map<number, number[]>();
    for (const [first, copies] of this.copies) copyCells.set(first, [...new Set(copies.map(cellOf))].filter(isInside));
    const raise = (cell: number, value: number) => {
      if (!(cells[cell] >= value)) cells[cell] = value;
    };
    const add = (rowStart: number, fragment: number, value: number) => {
      if (isInside(cellOf(fragment))) raise(rowStart + cellOf(fragment), value);
      const more = copyCells.get(fragment);
      if (more) for (const x of more) raise(rowStart + x, value);
    };
    const { foldedInto } = this.survey;
    for (let y = 0; y < rows.length; y++) {
      if (this.abstains[rows[y]]) continue;
      const fragment = foldedInto[rows[y]] < 0 ? rows[y] : foldedInto[rows[y]];
      const rowStart = (y >> level) * TILE;
      add(rowStart, fragment, 1);
      for (let at = start[fragment]; at < start[fragment + 1]; at++) add(rowStart, partner[at], score[at]);
    }
  }
}

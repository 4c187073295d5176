import type { Arrangement, Ordering } from '../../core/explore/arrangement.ts';
import type { Scope } from '../../core/explore/sieve.ts';
import type { TileAddress } from '../../core/explore/tiles.ts';
import { openExplorer, type Source } from './explorer.ts';
import { fragmentRow } from './rows.ts';

export interface MatrixQuestion extends Source {
  readonly scope: Scope;
  readonly ordering: Ordering;
}

export interface Tile {
  readonly cells: Float32Array;
  /** Empty above level 0. */
  readonly rowTitles: readonly string[];
  readonly columnTitles: readonly string[];
}

export const matrixApi = {
  async arrangement(question: MatrixQuestion): Promise<Arrangement> {
    const { explorer } = await openExplorer(question);
    return explorer.matrix(question.scope, question.ordering).arrangement;
  },

  /** Whether the detector can score tiles. After a reload this is what prepares it. */
  async scoresTiles(source: Source): Promise<boolean> {
    const { session } = await openExplorer(source);
    return (await session.scorer(source.detector)).tile !== undefined;
  },

  /** From the survey alone, unless `scored`. */
  async tile(question: MatrixQuestion, address: TileAddress, scored: boolean): Promise<Tile> {
    const { session, explorer } = await openExplorer(question);
    const { tiler } = explorer.matrix(question.scope, question.ordering);
    const cells = await tiler.tile(address, scored ? await session.scorer(question.detector) : undefined);
    const titles = (index: number) =>
      Array.from(address.level === 0 ? tiler.span(0, index) : [], (at) => fragmentRow(session.dataset, at).title);
    return { cells, rowTitles: titles(address.row), columnTitles: titles(address.column) };
  },
};

import QuickLRU from 'quick-lru';
import { TILE, type TileAddress } from '../../../core/explore/tiles.ts';
import type { Tile } from '../../../engine/explore/matrix.ts';
import { tileAt } from './geometry.ts';

type Fetch = (address: TileAddress, scored: boolean) => Promise<Tile>;

const keyOf = ({ level, row, column }: TileAddress) => `${level}/${row}/${column}`;

/**
 * The tiles of one matrix. It asks for one at a time, so that the engine stays free for other questions and a quick
 * pan leaves no queue: first all that are in view from the survey, then again with the detector's own scores.
 */
export class TileStore {
  private readonly held = new QuickLRU<string, { tile: Tile; scored: boolean }>({ maxSize: 200 });
  private wanted: readonly TileAddress[] = [];
  private scores = false;
  private isBusy = false;

  constructor(
    private readonly fetch: Fetch,
    private readonly onTile: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  get(address: TileAddress): Tile | undefined {
    return this.held.get(keyOf(address))?.tile;
  }

  /** The score in the cell that holds these positions; undefined until its tile has come. */
  scoreAt(level: number, row: number, column: number): number | undefined {
    return this.get(tileAt(level, row, column))?.cells[((row >> level) % TILE) * TILE + ((column >> level) % TILE)];
  }

  want(addresses: readonly TileAddress[], scores: boolean): void {
    this.wanted = addresses;
    this.scores = scores;
    if (!this.isBusy) void this.load();
  }

  private async load(): Promise<void> {
    this.isBusy = true;
    try {
      for (let next = this.next(); next; next = this.next()) {
        const scored = this.held.has(keyOf(next));
        this.held.set(keyOf(next), { tile: await this.fetch(next, scored), scored });
        this.onTile();
      }
    } catch (error) {
      this.onError(error);
    }
    this.isBusy = false;
  }

  private next(): TileAddress | undefined {
    const held = this.wanted.map((address) => this.held.get(keyOf(address)));
    const missing = held.indexOf(undefined);
    return this.wanted[missing < 0 && this.scores ? held.findIndex((entry) => !entry?.scored) : missing];
  }
}

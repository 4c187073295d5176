import { Fault } from '../../fault.ts';
import type { Entry } from '../entries/entry.ts';
import { byPath } from '../entries/unpack.ts';
import { endsImport, reasonOf } from '../ledger.ts';
import { kindOf, type Roles } from '../options.ts';
import { nameOf } from '../paths.ts';
import type { Reading } from '../reading.ts';
import type { TableReport } from '../report.ts';
import { tidy } from './cells.ts';
import { guessRoles, isKnownForm, keyColumn, namedRoleCount } from './roles.ts';
import { RowReader, type TableWithRoles } from './rows.ts';
import { type IsId, openTable, type Table } from './table.ts';

/** Shows the user tables whose columns were guessed, and resolves to the roles that they settle on for each. */
export type ConfirmColumns = (tables: TableReport[]) => Promise<Roles[]>;

interface OpenTable extends TableWithRoles {
  readonly guessed: boolean;
}

const PREVIEW = { rows: 4, characters: 300 };
const LIST_NAME = /pairs|labels|clones|train|valid|test/i;
const ESSENTIAL = /^(fragments|pairs|data|train|valid|test)\.(jsonl|csv|tsv|parquet)$/i;

function reportOn({ path, columns, sample, roles, guessed }: OpenTable): TableReport {
  const preview = sample.slice(0, PREVIEW.rows).map((cells) => cells.map((cell) => cell.slice(0, PREVIEW.characters)));
  return { path, columns: [...columns], preview, roles, guessed };
}

function withGuess(table: Table): OpenTable {
  const guess = guessRoles(table);
  // The lines of a source file that is saved as text would pass for rows of code.
  const isText = /\.txt$/i.test(table.path) && kindOf(guess) !== 'pair-list' && namedRoleCount(table.columns) < 2;
  const roles = isText ? {} : guess;
  return { ...table, roles, guessed: !kindOf(roles) || !isKnownForm(roles, table.columns) };
}

/** A list of pairs calls fragments by something that their table holds, not by the numbers of its rows. */
function withKey(table: OpenTable): OpenTable {
  const id = kindOf(table.roles) === 'fragments' && table.roles.id === undefined && keyColumn(table, table.roles);
  return typeof id === 'number' ? { ...table, roles: { ...table.roles, id }, guessed: true } : table;
}

/** A class list names one student a row, so it takes both sides. What seems a header may be a pair. */
const namesPair = ({ columns, sample, roles }: OpenTable, isId: IsId) =>
  [columns, ...sample].some((cells) => [roles.a, roles.b].every((column) => isId(tidy(cells[column ?? -1] ?? ''))));

const isList = (table: OpenTable) => kindOf(table.roles) === 'pair-list';
const hasCode = (table: OpenTable) => kindOf(table.roles) !== undefined && !isList(table);

/** Says which file a fault is about. */
async function naming<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw endsImport(error) ? error : new Fault(`"${path}" cannot be read.`, reasonOf(error), { cause: error });
  }
}

/** Reads tables in two rounds, since lists of pairs can only be recognised once the fragments are known. */
export class Tables {
  #lists: OpenTable[] = [];
  readonly #rows: RowReader;

  /** `inDataSet` says that they are not a code base's own files, whatever their names. */
  constructor(
    private readonly reading: Reading,
    private readonly inDataSet: boolean,
    private readonly confirm?: ConfirmColumns,
  ) {
    this.#rows = new RowReader(reading);
  }

  /** `isAllThereIs` says that no other code was found, so a table that seems to hold none is worth asking about. */
  async readCode(entries: readonly Entry[], isAllThereIs: boolean): Promise<void> {
    const { ledger, job } = this.reading;
    let opened: OpenTable[] = [];
    for (const entry of entries.toSorted(byPath)) {
      const open = async () => withGuess(await openTable(entry, this.reading));
      const table = await (this.#isEssential(entry.path) ? naming(entry.path, open) : ledger.attempt(entry.path, open));
      if (table) opened.push(table);
      await job.breathe();
    }
    if (opened.some((table) => isList(table) && LIST_NAME.test(nameOf(table.path)))) opened = opened.map(withKey);
    const asksAll = isAllThereIs && !opened.some(hasCode);
    const tables = await this.#confirmed(opened, (table) => hasCode(table) || (asksAll && !/\.txt$/i.test(table.path)));
    for (const { path } of tables.filter((table) => !kindOf(table.roles))) {
      const fault = new Fault('It has no column of code, and no two columns of ids.', 'Name them code, or a and b.');
      if (this.#isEssential(path)) await naming(path, () => Promise.reject(fault));
      ledger.leaveOut(path, fault.message);
    }
    this.#lists = tables.filter(isList);
    await this.#read(tables.filter(hasCode));
  }

  /** Whether one of the lists' first rows pairs two of these. */
  listsPairOf(isId: IsId): boolean {
    return this.#lists.some((table) => namesPair(table, isId));
  }

  /** Resolves to whether they had any row. */
  async readLists(isId: IsId): Promise<boolean> {
    const lists = this.#lists.map((table) =>
      table.guessed && table.knowing ? withGuess(table.knowing((cell) => isId(tidy(cell)))) : table,
    );
    for (const { path, sample } of lists) {
      const cause = sample.length > 0 ? 'no column of code, and names no pair of imported fragments' : 'no rows';
      this.reading.ledger.leaveOut(path, `It has ${cause}.`);
    }
    const meant = lists.filter((table) => namesPair(table, isId) || /^pairs\./i.test(nameOf(table.path)));
    const confirmed = (await this.#confirmed(meant, () => true)).filter(isList);
    await this.#read(confirmed);
    return confirmed.some(({ sample }) => sample.length > 0);
  }

  /** The data set would be another one without such a table, so a fault in it ends the import. */
  #isEssential(path: string): boolean {
    return this.inDataSet && ESSENTIAL.test(nameOf(path));
  }

  /** Shards of one table have the same columns, and are asked about once. */
  async #confirmed(tables: OpenTable[], asks: (table: OpenTable) => boolean): Promise<OpenTable[]> {
    const shape = ({ columns, roles }: OpenTable) => JSON.stringify([columns, roles]);
    const asked = new Map<string, OpenTable>();
    for (const table of tables) {
      if (table.guessed && asks(table) && !asked.has(shape(table))) asked.set(shape(table), table);
    }
    if (asked.size === 0 || !this.confirm) return tables;
    const answers = await this.confirm([...asked.values()].map(reportOn));
    const rolesByShape = new Map([...asked.keys()].map((key, index) => [key, answers[index]]));
    return tables.map((table) => {
      const roles = rolesByShape.get(shape(table));
      return roles ? { ...table, roles, guessed: false } : table;
    });
  }

  async #read(tables: readonly OpenTable[]): Promise<void> {
    const { ledger } = this.reading;
    for (const table of tables) {
      await naming(table.path, () => this.#rows.read(table, tables.length > 1));
      ledger.read(table.path, 'A table.');
      if (table.sample.length === 0) ledger.notes.add(`${table.path} has a header and no rows.`);
      ledger.tables.push(reportOn(table));
    }
  }
}

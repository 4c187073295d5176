import { Fault } from '../../fault.ts';
import type { Entry } from '../entries/entry.ts';
import { byPath } from '../entries/unpack.ts';
import { endsImport, reasonOf } from '../ledger.ts';
import { nameOf } from '../paths.ts';
import type { Reading } from '../reading.ts';
import { tidy } from './cells.ts';
import { guessRoles, isKnownForm, kindOf, namedRoleCount } from './roles.ts';
import { RowReader, type TableWithRoles } from './rows.ts';
import { openTable } from './table.ts';

const PREVIEW = { rows: 5, characters: 300 };

/** The data set would be another one without these, so a fault in one ends the import. */
const isEssential = (path: string) =>
  /^(fragments|pairs|data|train|valid|test)\.(jsonl|csv|tsv|txt|parquet)$/i.test(nameOf(path));

/** Reads tables in two rounds, since lists of pairs can only be recognised once the fragments are known. */
export class Tables {
  readonly #lists: TableWithRoles[] = [];
  readonly #rows: RowReader;

  /** `inDataSet` says that they are not a code base's own files, whatever their names. */
  constructor(
    private readonly reading: Reading,
    private readonly inDataSet: boolean,
  ) {
    this.#rows = new RowReader(reading);
  }

  async readCode(entries: readonly Entry[]): Promise<void> {
    const withCode: TableWithRoles[] = [];
    for (const entry of entries.toSorted(byPath)) {
      const open = () => this.#open(entry);
      const table = await (this.#mustRead(entry.path)
        ? naming(entry.path, open)
        : this.reading.ledger.attempt(entry.path, open));
      if (table) (kindOf(table.roles) === 'pair-list' ? this.#lists : withCode).push(table);
      await this.reading.job.breathe();
    }
    for (const table of withCode) await this.#read(table, withCode.length > 1);
  }

  /** The names in the first rows of the lists. */
  get listedNames(): string[] {
    return this.#lists.flatMap(namesIn);
  }

  async readLists(find: (name: string) => number | undefined): Promise<void> {
    const lists = this.#lists.filter((table) => {
      const isList = namesIn(table).some((name) => find(name) !== undefined) || namedRoleCount(table.columns) >= 3;
      if (isList || (this.#mustRead(table.path) && /^pairs/i.test(nameOf(table.path)))) return true;
      return void this.reading.ledger.leaveOut(
        table.path,
        'It holds no code, and names no fragment that was imported.',
      );
    });
    for (const table of lists) await this.#read(table, lists.length > 1);
  }

  #mustRead(path: string): boolean {
    return this.inDataSet && isEssential(path);
  }

  async #open(entry: Entry): Promise<TableWithRoles> {
    const table = await openTable(entry, this.reading);
    const roles = this.reading.options.columns[entry.path] ?? guessRoles(table);
    // The lines of a source file that is saved as text would pass for rows of code.
    const isText = /\.txt$/i.test(entry.path) && kindOf(roles) !== 'pair-list' && namedRoleCount(table.columns) < 2;
    if (kindOf(roles) && !isText) return { ...table, roles };
    if (table.sample.length === 0) throw new Fault('It has no rows.', 'Export it again.');
    throw new Fault(
      'It has no column of code, and no two columns of ids.',
      'Name them code, code1 and code2, or a and b.',
    );
  }

  async #read(table: TableWithRoles, severalTables: boolean): Promise<void> {
    const { path, columns, sample, roles } = table;
    const { ledger, options } = this.reading;
    await naming(path, () => this.#rows.read(table, severalTables));
    ledger.read(path, 'A table.');
    if (sample.length === 0) ledger.notes.add(`${path} has a header and no rows.`);
    ledger.tables.push({
      path,
      columns: [...columns],
      preview: sample.slice(0, PREVIEW.rows).map((cells) => cells.map((cell) => cell.slice(0, PREVIEW.characters))),
      roles,
      guessed: !(path in options.columns) && !isKnownForm(roles, columns),
    });
  }
}

const namesIn = ({ sample, roles }: TableWithRoles) =>
  sample.flatMap((cells) => [roles.a, roles.b].map((column) => tidy(cells[column ?? -1] ?? '')));

/** Says which file a fault is about. */
async function naming<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw endsImport(error) ? error : new Fault(`"${path}" cannot be read.`, reasonOf(error), { cause: error });
  }
}

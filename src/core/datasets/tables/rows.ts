import { guessLanguage } from '../../code/guess-language.ts';
import { languageNamed } from '../../code/languages.ts';
import { formatLimit } from '../../format.ts';
import { type Fragment, Label, Split } from '../dataset.ts';
import { LIMITS } from '../limits.ts';
import { kindOf, type Role, type Roles } from '../options.ts';
import { stemOf } from '../paths.ts';
import type { Reading } from '../reading.ts';
import { cleanCode } from '../text.ts';
import { firstSpellings, labelIn, remembering, splitIn, tidy, wholeNumberIn, withoutMissing } from './cells.ts';
import type { RowVisitor, Table } from './table.ts';

export interface TableWithRoles extends Table {
  readonly roles: Roles;
}

const TOO_LONG = `Its code is longer than ${formatLimit(LIMITS.sourceBytes)}, the limit, so it is left out.`;

/** Turns the rows of any number of tables into fragments and pairs. */
export class RowReader {
  /** A table of pairs repeats its functions, each of which becomes one fragment. */
  readonly #idsByCode = new Map<string, string[]>();
  readonly #withoutLanguage: Fragment[] = [];
  readonly #typeOf = firstSpellings(true);
  readonly #groupOf = firstSpellings(false);
  readonly #places = new Map<string, string>();
  readonly #languageNamed = remembering((cell) => languageNamed(tidy(cell).normalize('NFKC').replace(/\.$/, '')));

  readonly #isAddition: boolean;
  #severalTables = false;

  constructor(private readonly reading: Reading) {
    this.#isAddition = reading.fragments.size > 0;
    for (const { id, code, original = code } of reading.fragments.values()) {
      const ids = this.#idsByCode.get(original.trim()) ?? [];
      if (ids.length < 2) this.#idsByCode.set(original.trim(), [...ids, id]);
    }
  }

  /** With `severalTables`, made-up ids start with their table's name, and a name such as train.txt gives the split. */
  async read(table: TableWithRoles, severalTables: boolean): Promise<void> {
    this.#severalTables = severalTables;
    await table.scan(kindOf(table.roles) === 'fragments' ? this.#fragmentRows(table) : this.#pairRows(table));
    for (const fragment of this.#withoutLanguage.splice(0)) {
      this.reading.fragments.set(fragment.id, { ...fragment, language: await guessLanguage(fragment.code) });
      await this.reading.job.breathe();
    }
  }

  #madeUpId(path: string, name: string | number): string {
    return this.#severalTables || this.#isAddition ? `${stemOf(path)}/${name}` : `${name}`;
  }

  #add(fragment: Fragment, languageCell: string, path: string): void {
    const language = this.#languageNamed(languageCell);
    this.reading.addFragment({ ...fragment, language }, path);
    if (!withoutMissing(languageCell).trim()) this.#withoutLanguage.push(fragment);
    else if (!language) {
      this.reading.ledger.notes.add(
        `${path} names a language that is not supported, "${tidy(languageCell).slice(0, 40)}".`,
      );
    }
  }

  #fragmentRows({ path, roles, sample }: TableWithRoles): RowVisitor {
    const { ledger, fragments } = this.reading;
    const hasFloatIds = sample.every((cells) => /^(\d+[.,]0)?$/.test(cells[roles.id ?? -1] ?? ''));
    const idIn = (cell: string) => (hasFloatIds ? tidy(cell).replace(/[.,]0$/, '') : tidy(cell));
    let count = 0;
    return (cells, row) => {
      const cell = (role: Role) => cells[roles[role] ?? -1] ?? '';
      const id = roles.id === undefined ? this.#madeUpId(path, ++count) : idIn(cell('id'));
      if (cell('code').length > LIMITS.sourceBytes) return ledger.problem(path, row, TOO_LONG);
      const code = cleanCode(cell('code'));
      if (!code.trim()) return ledger.problem(path, row, 'It has no code, so it is left out.');
      if (!id) return ledger.problem(path, row, 'It has no id, so it is left out.');
      const known = fragments.get(id);
      if (known) {
        const place = this.#places.get(id);
        // A table that is added again brings only its new rows.
        if (!place && (known.original ?? known.code) === code) return;
        return ledger.problem(path, row, `It repeats the id "${id}" of ${place ?? 'the study'}, so it is left out.`);
      }
      const group = this.#groupOf(withoutMissing(cell('group')));
      const explanation = cleanCode(withoutMissing(cell('explanation'))).trim();
      this.#places.set(id, `row ${row} of ${path}`);
      this.#add({ id, code, ...(group && { group }), ...(explanation && { explanation }) }, cell('language'), path);
    };
  }

  /** The id of the fragment with this code. `unlike` keeps the two sides of a pair of identical functions apart. */
  #intern(path: string, text: string, wanted: string, language: string, unlike?: string): string {
    const code = cleanCode(text);
    const key = code.trim();
    const ids = this.#idsByCode.get(key) ?? [];
    const known = ids.find((id) => id !== unlike);
    if (known !== undefined) return known;
    let id = wanted;
    for (let copy = this.reading.fragments.size; this.reading.fragments.has(id); copy++) id = `${wanted}~${copy}`;
    this.#idsByCode.set(key, [...ids, id]);
    this.#add({ id, code }, language, path);
    return id;
  }

  /** A side that has an id of its own is that fragment. */
  #identified(path: string, row: number, text: string, id: string, language: string): boolean {
    const known = this.reading.fragments.get(id);
    if (!known) this.#add({ id, code: cleanCode(text) }, language, path);
    else if (known.code !== text && (known.original ?? known.code).trim() !== cleanCode(text).trim()) {
      this.reading.ledger.problem(path, row, `It repeats the id "${id}" with other code, so it is left out.`);
      return false;
    }
    return true;
  }

  #pairRows({ path, roles }: TableWithRoles): RowVisitor {
    const { ledger, pairs } = this.reading;
    const numbers = new Set<number>();
    const labelOf = remembering((cell) => {
      if (cell.trim()) numbers.add(Number(cell));
      if (numbers.has(0) && numbers.has(-1)) {
        ledger.notes.add(
          `In ${path}, labels 0 and -1 were both read as not a clone. For unknown, leave the cell empty.`,
        );
      }
      return labelIn(cell);
    });
    const splitOf = remembering(splitIn);
    const splitOfTable = this.#severalTables
      ? splitIn(/train|valid|dev|test/i.exec(stemOf(path))?.[0] ?? '')
      : Split.none;
    const hasCode = kindOf(roles) === 'code-pairs';
    let count = 0;
    return (cells, row) => {
      const cell = (role: Role) => cells[roles[role] ?? -1] ?? '';
      let [a, b] = [tidy(cell('a')), tidy(cell('b'))];
      if (hasCode) {
        const [codeA, codeB] = [cell('codeA'), cell('codeB')];
        const [languageA, languageB] = [cell('languageA') || cell('language'), cell('languageB') || cell('language')];
        const name = this.#madeUpId(path, (wholeNumberIn(cell('id')) ?? tidy(cell('id'))) || ++count);
        if (!codeA.trim() || !codeB.trim()) return ledger.problem(path, row, 'It lacks code, so the pair is left out.');
        if (Math.max(codeA.length, codeB.length) > LIMITS.sourceBytes) return ledger.problem(path, row, TOO_LONG);
        if (a && b) {
          if (!this.#identified(path, row, codeA, a, languageA) || !this.#identified(path, row, codeB, b, languageB))
            return;
        } else {
          a = this.#intern(path, codeA, `${name}a`, languageA);
          b = this.#intern(path, codeB, `${name}b`, languageB, a);
        }
      }
      if (!a || !b) return ledger.problem(path, row, 'It does not name two fragments, so it is left out.');

      const label = labelOf(cell('label'));
      const split = splitOf(cell('split'));
      if (label === undefined) {
        const cause = `The label "${cell('label').slice(0, 40)}" is not 1, 0, -1, true, false, yes or no`;
        ledger.problem(path, row, `${cause}, so the pair is left unlabelled.`);
      }
      if (split === undefined) {
        const cause = `The split "${cell('split').slice(0, 40)}" is not train, valid or test`;
        ledger.problem(path, row, `${cause}, so the pair is in no split.`);
      }
      pairs.add(
        { a, b, label: label ?? Label.unknown, split: split || splitOfTable, type: this.#typeOf(cell('type')) },
        path,
        row,
      );
    };
  }
}

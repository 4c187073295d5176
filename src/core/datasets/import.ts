import { Fault } from '../fault.ts';
import type { Job } from '../job.ts';
import type { Services } from '../services.ts';
import { assemble, newFiles } from './assemble.ts';
import type { Dataset } from './dataset.ts';
import { unpack } from './entries/unpack.ts';
import { fragmentFinder, pathFinder } from './fragment-finder.ts';
import type { InputFile } from './input.ts';
import type { ImportOptions } from './options.ts';
import { plan } from './plan.ts';
import { prepare, regrouped } from './prepare.ts';
import { Reading } from './reading.ts';
import { type ImportReport, importReportSchema } from './report.ts';
import { faultLines } from './report-lines.ts';
import { readSources } from './sources.ts';
import { type ConfirmColumns, Tables } from './tables/read-tables.ts';
import { isTablePath } from './tables/table.ts';

export interface Imported {
  readonly dataset: Dataset;
  readonly report: ImportReport;
}

export interface Circumstances {
  /** What is new is appended to this. */
  readonly earlier?: Imported;
  /** Reads nothing but `options.takeBack`, from inputs that were imported before. */
  readonly onlyTakenBack?: boolean;
  readonly confirm?: ConfirmColumns;
}

/** The error for an import that leaves nothing to work with, with the report's word on why. */
const failure = (cause: string, report: ImportReport, remedy: string) =>
  new Fault(cause, [remedy, ...faultLines(report), ...report.notes].join('\n'));

/** Reads whatever the user gave into a data set. */
export async function importFiles(
  inputs: readonly InputFile[],
  options: ImportOptions,
  services: Services,
  job: Job,
  { earlier, onlyTakenBack, confirm }: Circumstances = {},
): Promise<Imported> {
  const reading = new Reading(options, job);
  const { ledger, pairs } = reading;
  const given = earlier?.dataset.fragments.filter(({ origins }) => !origins) ?? [];
  for (const fragment of given) reading.fragments.set(fragment.id, fragment);
  if (earlier) pairs.addListed(earlier.dataset);

  const entries = (await unpack(inputs, reading)).filter(({ path }) => !onlyTakenBack || reading.takenBack.has(path));
  const { name, unit, own, extra, tables: tableFiles = [], read } = plan(entries, reading);
  await read?.(reading);
  const tables = new Tables(reading, own.length === 0, confirm);
  const foundNothing = () => !earlier && reading.files.length + reading.fragments.size === 0;
  await tables.readCode([...tableFiles, ...extra.filter(({ path }) => isTablePath(path))], foundNothing());
  // What turned out to be no table may be code that was saved as text.
  const isAllText = foundNothing() || onlyTakenBack || (earlier && name === 'Tables');
  const texts = [...extra, ...(isAllText ? tableFiles.filter(({ path }) => /\.txt$/i.test(path)) : [])];
  const unread = texts.filter(({ path }) => ledger.files.get(path)?.status !== 'read');
  const files = newFiles(
    [...reading.files, ...(await readSources(unread, reading))],
    earlier?.dataset.files ?? [],
    reading,
  );

  const findFile = pathFinder(files.map(({ path }) => path));
  const listsFiles = tables.listsPairOf((listed) => findFile(listed) !== undefined);
  const automatic = unit ?? (listsFiles || options.contest || options.folderPerProblem === 'yes' ? 'file' : 'function');
  const old = earlier?.dataset ?? {
    unit: options.unit === 'auto' ? automatic : options.unit,
    files: [],
    fragments: [],
  };
  const fragments = [...reading.fragments.values()].slice(given.length);
  const prepared = await prepare(
    { files: regrouped(files, old.files, options), fragments },
    pairs.size > 0 || listsFiles || fragments.length > 0,
    reading,
  );
  const unpaired = await assemble(old, prepared, services, reading);

  const findFragment = fragmentFinder(unpaired);
  const hasList = await tables.readLists((listed) => findFragment(listed) !== undefined);
  const dataset = { ...unpaired, pairs: pairs.resolve(unpaired, ledger) };
  const before = earlier?.report ?? importReportSchema.parse({ format: name });
  const report = { ...ledger.report(before), preparation: [...before.preparation, ...prepared.notes] };
  if (dataset.fragments.length === 0) {
    throw failure(
      'No code was found.',
      report,
      'Give source files, an archive of them, or a table with code in its rows.',
    );
  }
  if ((hasList || pairs.size > 0) && !dataset.pairs) {
    throw failure(
      'No listed pair names two known fragments.',
      report,
      'Import the fragments that they name with them.',
    );
  }
  return { dataset, report };
}

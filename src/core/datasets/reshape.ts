import { Fault } from '../fault.ts';
import type { Job } from '../job.ts';
import type { Services } from '../services.ts';
import { assemble } from './assemble.ts';
import type { Imported } from './import.ts';
import type { ImportOptions } from './options.ts';
import { prepare, regrouped } from './prepare.ts';
import { Reading } from './reading.ts';

/** Applies other options to what was imported, without its inputs. */
export async function reshape(
  { dataset, report }: Imported,
  options: ImportOptions,
  services: Services,
  job: Job,
): Promise<Imported> {
  const reading = new Reading(options, job);
  const { ledger, pairs } = reading;
  pairs.addListed(dataset);
  const given = {
    files: regrouped(dataset.files, [], options),
    fragments: dataset.fragments.filter(({ origins }) => !origins),
  };
  const prepared = await prepare(given, pairs.size > 0 || given.fragments.length > 0, reading);
  const unit = options.unit === 'auto' ? dataset.unit : options.unit;
  const unpaired = await assemble({ ...dataset, unit, files: [], fragments: [] }, prepared, services, reading);
  const listed = pairs.resolve(unpaired, ledger);
  if ((listed?.a.length ?? 0) < pairs.size) {
    const cause = "This study's listed pairs name fragments that would no longer exist.";
    throw new Fault(cause, 'Import the files as a new study, with the options that you want.');
  }
  const sources = new Set(dataset.files.map(({ path }) => path));
  const files = report.files.map((file) => {
    if (!sources.has(file.path)) return file;
    return { ...file, status: 'read' as const, ...ledger.files.get(file.path) };
  });
  return { dataset: { ...unpaired, pairs: listed }, report: { ...report, files, preparation: prepared.notes } };
}

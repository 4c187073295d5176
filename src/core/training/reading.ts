import type { LanguageId } from '../code/language-ids.ts';
import { tokenize } from '../code/tokens.ts';
import type { Subject } from '../detectors/detector.ts';
import type { Job } from '../job.ts';

/** The subject's files where it is a folder, else itself. */
export function sourcesOf({ code, language, parts }: Subject): { code: string; language?: LanguageId }[] {
  return (
    parts?.map((part) => ({ code: code.slice(part.start, part.end), language: part.language })) ?? [{ code, language }]
  );
}

/** For a trainer that reads tokens. */
export const READS_CODE = {
  canRead: (subject: Subject) => sourcesOf(subject).some(({ code, language }) => tokenize(code, language).count > 0),
  lack: 'no code',
};

export async function readEach<Item, Read>(
  items: readonly Item[],
  stage: string,
  job: Job,
  read: (item: Item) => Read | Promise<Read>,
): Promise<Read[]> {
  const results: Read[] = [];
  for (const item of items) {
    job.report({ stage, done: results.length, total: items.length });
    await job.breathe();
    results.push(await read(item));
  }
  return results;
}

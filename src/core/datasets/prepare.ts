import type { LanguageId } from '../code/language-ids.ts';
import { counted } from '../format.ts';
import type { Fragment, SourceFile } from './dataset.ts';
import { withoutGiveaways } from './giveaways.ts';
import { groupedByFolder } from './layouts/problem-folders.ts';
import type { ImportOptions } from './options.ts';
import type { Reading } from './reading.ts';
import { repaired } from './repair.ts';

export interface Prepared {
  readonly files: SourceFile[];
  readonly fragments: Fragment[];
  readonly notes: string[];
}

/** Applies the user's word on whether folders are problems. `others` are the study's files so far. */
export function regrouped(files: readonly SourceFile[], others: readonly SourceFile[], options: ImportOptions) {
  if (options.folderPerProblem === 'yes') return groupedByFolder([...others, ...files]).slice(others.length);
  return options.folderPerProblem === 'no' ? files.map(({ group: _, ...file }) => file) : files;
}

/** Applies the options that change code. It starts from the original text, so that an option can be turned off again. */
export async function prepare(
  given: { readonly files: readonly SourceFile[]; readonly fragments: readonly Fragment[] },
  isLabelled: boolean,
  { options, job }: Reading,
): Promise<Prepared> {
  const total = given.files.length + given.fragments.length;
  let done = 0;
  let repairs = 0;
  let giveaways = 0;
  let programs = 0;
  const contest = options.contest ? await import('./contest/contest.ts') : undefined;

  async function change(original: string, { language, group }: { language?: LanguageId; group?: string }) {
    const sound = await repaired(original, language);
    if (sound !== original) repairs++;
    const stripped = isLabelled || group !== undefined ? withoutGiveaways(sound, group) : sound;
    if (stripped !== sound) giveaways++;
    const whole = options.stripGiveaways ? stripped : sound;
    const reduced = await contest?.contestFunction(whole, language);
    if (reduced !== undefined) programs++;
    const text = reduced ?? whole;
    job.report({ stage: 'Preparing code', done: ++done, total });
    await job.breathe();
    return [text, text === original ? {} : { original }] as const;
  }

  const files: SourceFile[] = [];
  for (const { original, ...file } of given.files) {
    const [text, kept] = await change(original ?? file.text, file);
    files.push({ ...file, text, ...kept });
  }
  const fragments: Fragment[] = [];
  for (const { original, ...fragment } of given.fragments) {
    const [code, kept] = await change(original ?? fragment.code, fragment);
    fragments.push({ ...fragment, code, ...kept });
  }

  const notes: string[] = [];
  if (repairs > 0) {
    notes.push(
      `In ${counted(repairs, 'program')}, curly quotes, dashes, escapes or invisible characters broke the syntax. They were made plain.`,
    );
  }
  if (giveaways > 0) {
    const outcome = options.stripGiveaways ? 'It was stripped.' : 'It was kept, which flatters any detector.';
    notes.push(`In ${counted(giveaways, 'program')}, a package line or comment gives the label away. ${outcome}`);
  }
  if (programs > 0)
    notes.push(`Reduced ${counted(programs, 'contest program')} to main, with helpers inlined and no input or output.`);
  if (contest && programs < total) {
    const cause = 'preparing needs Java, C, C++ or Python, and a main that does more than input and output';
    notes.push(`Kept ${counted(total - programs, 'program')} whole: ${cause}.`);
  }
  return { files, fragments, notes };
}

import type { LanguageId } from '../code/language-ids.ts';
import type { Dataset, Fragment, Origin } from '../datasets/dataset.ts';
import type { Job } from '../job.ts';

export type Rewrite = (code: string, language?: LanguageId) => string | Promise<string>;

async function rewritten(fragment: Fragment, { files }: Dataset, rewrite: Rewrite): Promise<Fragment> {
  const { id, name, language, group, explanation, code } = fragment;
  const facts = { id, name, language, group, explanation };
  if (!fragment.origins) return { ...facts, code: await rewrite(code, language) };
  const pieces: string[] = [];
  const origins: Origin[] = [];
  let next = 0;
  for (const { file, line, start, end } of fragment.origins) {
    const piece = await rewrite(code.slice(next, next + end - start), files[file].language);
    next += end - start + 1;
    pieces.push(piece);
    origins.push({ file, line, start: 0, end: piece.length });
  }
  return { ...facts, code: pieces.join('\n'), origins };
}

/** The data set with no code but what `rewrite` makes of its fragments and template. Files keep only their paths. */
export async function withCodeRewritten(dataset: Dataset, rewrite: Rewrite, job: Job): Promise<Dataset> {
  const fragments: Fragment[] = [];
  for (const fragment of dataset.fragments) {
    job.report({ stage: 'Preparing the fragments', done: fragments.length, total: dataset.fragments.length });
    await job.breathe();
    fragments.push(await rewritten(fragment, dataset, rewrite));
  }
  const template = (dataset.template ?? []).map(async ({ text, language }) => {
    return { path: '', language, text: await rewrite(text, language) };
  });
  return {
    unit: dataset.unit,
    files: dataset.files.map(({ path, language }) => ({ path, language, text: '' })),
    fragments,
    template: await Promise.all(template),
  };
}

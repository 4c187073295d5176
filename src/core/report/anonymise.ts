import { stripComments } from '../code/comments.ts';
import { submissionsOf } from '../code/folders.ts';
import type { LanguageId } from '../code/language-ids.ts';
import { lexiconOf } from '../code/tokens.ts';
import type { Dataset } from '../datasets/dataset.ts';
import { folderOf, stemOf } from '../datasets/paths.ts';
import { Pseudonyms, partsOf } from './pseudonyms.ts';

/** `more` has the names that stand outside the data set, such as the study's. */
export function pseudonymsFor({ files, fragments, pairs, template = [] }: Dataset, more: string[]): Pseudonyms {
  const paths = [...files, ...template].map(({ path }) => path);
  const stems = paths.map(stemOf);
  // These may be people's names, so each of their parts counts. Those of `getName` or `StringList.java` do not.
  const personal = [
    ...more,
    ...(pairs?.typeNames ?? []),
    ...paths.map(folderOf),
    ...submissionsOf(paths.slice(0, files.length), []).map(stemOf),
    ...fragments.flatMap(({ id, origins, group = '' }) => (origins ? [group] : [group, id])),
  ];
  return new Pseudonyms([
    ...fragments.map(({ name = '' }) => name),
    ...stems.flatMap((stem) => [stem, stem.replace(/[_\d]/g, ' ')]),
    ...personal.flatMap((text) => [text, ...partsOf(text)]),
  ]);
}

/** Comments go, since they name people whom no path names. Keywords stay, even where a folder is called `public`. */
export async function anonymousCode(code: string, language: LanguageId | undefined, pseudonyms: Pseudonyms) {
  const keywords = new Set(lexiconOf(language).keywords.split(/\s+/));
  return pseudonyms.replaceIn(language ? await stripComments(code, language) : code, keywords);
}

function numbering(noun: string): (key: string) => string {
  const numbers = new Map<string, number>();
  return (key) => {
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    return `${noun} ${numbers.get(key)}`;
  };
}

/** Numbers in place of ids, names, paths and groups. What shared a folder or a group still does. */
export function anonymised(dataset: Dataset, pseudonyms: Pseudonyms): Dataset {
  const { unit, files, fragments } = dataset;
  const [folderName, fileName, rowName, groupName] = ['folder', 'file', 'fragment', 'group'].map(numbering);
  const filePaths = new Set(files.map(({ path }) => path));
  const replacePath = (path: string, lastName = filePaths.has(path) ? fileName : folderName) =>
    path
      .split('/')
      .map((_, depth, steps) => (depth < steps.length - 1 ? folderName : lastName)(steps.slice(0, depth + 1).join('/')))
      .join('/');
  return {
    ...dataset,
    files: files.map((file) => ({ ...file, path: replacePath(file.path) })),
    fragments: fragments.map((fragment) => {
      const { id, name, group, explanation, origins } = fragment;
      return {
        ...fragment,
        id: !origins ? replacePath(id, rowName) : unit === 'function' ? rowName(id) : replacePath(id),
        name: name && pseudonyms.replaceWhole(name),
        group: group === undefined ? undefined : groupName(group),
        explanation: explanation && pseudonyms.replaceIn(explanation),
      };
    }),
  };
}

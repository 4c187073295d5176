import { folderOf, stemOf } from '../paths.ts';
import { readSources } from '../sources.ts';
import type { LayoutFinder } from './layout.ts';

/** One method a file, and lists of pairs beside their folder. */
export const faAst: LayoutFinder = (entries) => {
  const own = entries.filter(({ path }) => /(^|\/)bigclonebenchdata\/[^/]+\.txt$/i.test(path));
  if (own.length === 0) return;
  const home = folderOf(folderOf(own[0].path).slice(0, -1));
  return {
    name: 'BigCloneBench (FA-AST)',
    own,
    tables: entries.filter(({ path }) => folderOf(path) === home && /\.(txt|csv|tsv)$/i.test(path)),
    async read(reading) {
      for (const { path, text, language } of await readSources(own, reading, 'java')) {
        reading.fragments.set(stemOf(path), { id: stemOf(path), code: text, language });
      }
    },
  };
};

import { submissionsOf } from '../../code/folders.ts';
import { counted } from '../../format.ts';
import type { SourceFile } from '../dataset.ts';
import { nameOf } from '../paths.ts';
import { isSourcePath, readSources } from '../sources.ts';
import { withoutRejected } from './codenet.ts';
import type { LayoutFinder } from './layout.ts';

/** Each pattern captures the problem. Folders named by a student's number must not fit, so the files' names count too. */
const KNOWN = [
  { name: 'Google Code Jam', pattern: /(?:^|\/)(\d+)\/googlejam\d+\.[^/]+$/i },
  { name: 'Project CodeNet', pattern: /(?:^|\/)(p\d{5})\/(?:[^/]+\/)?s\d{9}\.\w+$/ },
  { name: 'POJ-104', pattern: /(?:^|\/)(\d{1,3})\/\d+\.(?:txt|c|cpp)$/i },
  {
    name: 'One folder per problem',
    pattern: /^(?:[^/]+\/)?((?:problem[-_ ]?\w+|p\d{5}|a[brg]c\d{3}_?[a-h]))\/[^/]+$/i,
  },
];

/** Gives each file its problem: the one that a benchmark's path names, or else its folder where the paths first differ. */
export function groupedByFolder(files: readonly SourceFile[]): SourceFile[] {
  const folders = submissionsOf(
    files.map(({ path }) => path),
    [],
  );
  const known = (path: string) => KNOWN.map(({ pattern }) => pattern.exec(path)?.[1]).find(Boolean);
  return files.map((file, index) => ({ ...file, group: known(file.path) ?? nameOf(folders[index]) }));
}

/** Solutions of one problem are clones. */
export const problemFolders: LayoutFinder = (entries, { options }) => {
  if (options.folderPerProblem === 'no') return;
  const sources = entries.filter(({ path }) => isSourcePath(path));
  const candidates = entries.filter(({ path }) => isSourcePath(path) || /(^|\/)\d+\.txt$/i.test(path));
  for (const { name, pattern } of KNOWN) {
    const groupOf = (path: string) => pattern.exec(path)?.[1];
    const own = candidates.filter(({ path }) => groupOf(path) !== undefined);
    const groups = new Set(own.map(({ path }) => groupOf(path)));
    const others = sources.filter(({ path }) => groupOf(path) === undefined);
    if (groups.size < 2 || own.length <= groups.size || others.length * 2 > own.length) continue;
    // Numbered text files beside source files are a program's test inputs.
    if (others.length > 0 && !own.some(({ path }) => isSourcePath(path)) && own.length < 1000) continue;
    return {
      name,
      unit: 'file',
      own,
      tables: entries.filter(({ path }) => /^(pairs\.\w+|(train|valid|dev|test)\w*\.txt)$/i.test(nameOf(path))),
      async read(reading) {
        const solutions = await withoutRejected(own, groups, entries, reading);
        reading.files = groupedByFolder(await readSources(solutions, reading, 'cpp'));
        reading.ledger.notes.add(`Each of ${counted(groups.size, 'folder')} is a problem, whose solutions are clones.`);
      },
    };
  }
};

import type { InputFile } from '../input.ts';
import { checkLimit } from '../limits.ts';
import { cleanPath, folderOf, freePath, stemOf, withoutExtension } from '../paths.ts';
import type { Reading } from '../reading.ts';
import { blobEntry, type Entry } from './entry.ts';

const ARCHIVE = /(\.(zip|tar|tgz|gz)|-sources\.jar)$/i;
const ONE_FILE_ARCHIVE = /(?<!\.tar)\.gz$/i;

const CLUTTER: readonly (readonly [RegExp, string])[] = [
  [/(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$)/, 'It is macOS metadata.'],
  [/(^|\/)\.(git|svn|hg)\//, "It is version control's own data."],
  [/(^|\/)(node_modules|site-packages|\.venv)\//, 'It belongs to an installed package.'],
  [/(^|\/)(\.ipynb_checkpoints|__pycache__)\//, "It is a tool's cache."],
];

/** An archive's files stand in a folder of its name, unless it holds just that folder. */
function placeInside(archive: string, entries: readonly Entry[]): Entry[] {
  const paths = entries.map((entry) => cleanPath(entry.path));
  const wrapped = paths.every((path) => path.startsWith(`${stemOf(archive)}/`) || path.startsWith('__MACOSX/'));
  const folder = wrapped || ONE_FILE_ARCHIVE.test(archive) ? folderOf(archive) : `${withoutExtension(archive)}/`;
  return entries.map((entry, index) => ({ ...entry, path: folder + paths[index] }));
}

/** Lists every file, in archives too, under a path of its own. They come in the order that is fastest to read. */
export async function unpack(inputs: readonly InputFile[], { ledger, job, takenBack }: Reading): Promise<Entry[]> {
  const found: Entry[] = [];
  const taken = new Map<string, number>();
  let unpacked = 0;

  const list = async (archive: Entry) =>
    /\.(zip|jar)$/i.test(archive.path)
      ? (await import('./zip.ts')).listZip(archive, job)
      : (await import('./tar.ts')).listStream(archive, unpacked, job);

  async function visit(given: Entry, nesting: number): Promise<void> {
    const path = freePath(given.path, taken);
    const entry = { ...given, path };
    checkLimit('entries', taken.size, path);
    const clutter = CLUTTER.find(([pattern]) => pattern.test(path));
    if (clutter && !takenBack.has(path)) return ledger.leaveOut(path, clutter[1], true);
    if (!ARCHIVE.test(path)) return void found.push(entry);

    checkLimit('nesting', nesting + 1, path);
    job.report({ stage: 'Unpacking', done: taken.size, total: 0 });
    const inside = await ledger.attempt(path, () => list(entry));
    if (!inside) return;
    for (const { size } of inside) unpacked += size;
    checkLimit('unpackedBytes', unpacked, path);
    ledger.read(path, 'An archive.');
    for (const inner of placeInside(path, inside)) await visit(inner, nesting + 1);
    await job.breathe();
  }

  const loose = inputs.map((input) => blobEntry({ ...input, path: cleanPath(input.path) }));
  for (const entry of loose.sort(byPath)) await visit(entry, 0);
  return found;
}

export const byPath = (x: { path: string }, y: { path: string }) => (x.path < y.path ? -1 : x.path > y.path ? 1 : 0);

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

const clutterOf = (path: string) => CLUTTER.find(([pattern]) => pattern.test(path))?.[1];

/** An archive's files stand in a folder of its name, unless it holds just that folder. */
function placeInside(archive: string, entries: readonly Entry[]): Entry[] {
  const paths = entries.map((entry) => cleanPath(entry.path));
  const wrapped = paths.every((path) => path.startsWith(`${stemOf(archive)}/`) || path.startsWith('__MACOSX/'));
  const folder = wrapped || ONE_FILE_ARCHIVE.test(archive) ? folderOf(archive) : `${withoutExtension(archive)}/`;
  return entries.map((entry, index) => ({ ...entry, path: folder + paths[index] }));
}

/** Reading an archive and its unpacked copy would give every file a perfect clone. `sizes` are the loose files'. */
function isUnpacked(archive: string, entries: readonly Entry[], sizes: ReadonlyMap<string, number>): boolean {
  const files = entries
    .map(({ path, size }) => ({ path: cleanPath(path), size }))
    .filter(({ path }) => !clutterOf(path));
  const standIn = (folder: string) => files.every(({ path, size }) => sizes.get(folder + path) === size);
  // A zip of one file is rather a submission that copies the file beside it.
  const isSubmission = !ONE_FILE_ARCHIVE.test(archive) && files.length === 1;
  return (
    files.length > 0 && (standIn(`${withoutExtension(archive)}/`) || (!isSubmission && standIn(folderOf(archive))))
  );
}

/** Lists every file, in archives too, under a path of its own. They come in the order that is fastest to read. */
export async function unpack(inputs: readonly InputFile[], { ledger, job, takenBack }: Reading): Promise<Entry[]> {
  const found: Entry[] = [];
  const taken = new Map<string, number>();
  let unpacked = 0;
  const loose: Entry[] = [];
  for (const input of inputs) {
    const path = cleanPath(input.path);
    if (input.failure) ledger.leaveOut(path, `It cannot be opened (${input.failure}).`);
    else loose.push(blobEntry({ ...input, path }));
  }
  const looseSizes = new Map(loose.map(({ path, size }) => [path, size]));

  const list = async (archive: Entry) =>
    /\.(zip|jar)$/i.test(archive.path)
      ? (await import('./zip.ts')).listZip(archive, job)
      : (await import('./tar.ts')).listStream(archive, unpacked, job);

  async function visit(given: Entry, nesting: number): Promise<void> {
    const path = freePath(given.path, taken);
    const entry = { ...given, path };
    checkLimit('entries', taken.size, path);
    const clutter = clutterOf(path);
    if (clutter && !takenBack.has(path)) return ledger.leaveOut(path, clutter, true);
    if (!ARCHIVE.test(path)) return void found.push(entry);

    checkLimit('nesting', nesting + 1, path);
    job.report({ stage: 'Unpacking', done: taken.size, total: 0 });
    const inside = await ledger.attempt(path, () => list(entry));
    if (!inside) return;
    if (isUnpacked(path, inside, looseSizes)) return ledger.leaveOut(path, 'Its files stand unpacked beside it.');
    for (const { size } of inside) unpacked += size;
    checkLimit('unpackedBytes', unpacked, path);
    ledger.read(path, 'An archive.');
    for (const inner of placeInside(path, inside)) await visit(inner, nesting + 1);
    await job.breathe();
  }

  for (const entry of loose.sort(byPath)) await visit(entry, 0);
  return found;
}

export const byPath = (x: { path: string }, y: { path: string }) => (x.path < y.path ? -1 : x.path > y.path ? 1 : 0);

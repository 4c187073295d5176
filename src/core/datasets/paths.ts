/** Forward slashes, composed accents, and no empty, `.` or `..` segment. */
export function cleanPath(path: string): string {
  const segments = path.normalize('NFC').split(/[\\/]/);
  return segments.filter((segment) => segment && segment !== '.' && segment !== '..').join('/');
}

export const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** With its last slash, so it is '' at the top. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

export const depthOf = (path: string) => path.split('/').length - 1;

export const leastDepth = (files: readonly { path: string }[]) =>
  files.reduce((least, { path }) => Math.min(least, depthOf(path)), Number.POSITIVE_INFINITY);

export const withoutExtension = (path: string) => path.replace(/(?<=[^/])(\.tar)?\.[^./]+$/i, '');

export const stemOf = (path: string) => withoutExtension(nameOf(path));

/** The path itself or, where that is taken, the first free one of `name (2).ext`, `name (3).ext` and so on. */
export function freePath(path: string, taken: Map<string, number>): string {
  const base = withoutExtension(path);
  let free = path;
  while (taken.has(free)) {
    const copy = (taken.get(path) ?? 1) + 1;
    taken.set(path, copy);
    free = `${base} (${copy})${path.slice(base.length)}`;
  }
  taken.set(free, 1);
  return free;
}

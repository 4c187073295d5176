function sharedDepth(paths: readonly string[][]): number {
  const [first] = paths;
  let depth = 0;
  while (paths.every((path) => depth < path.length - 1 && path[depth] === first[depth])) depth++;
  return depth;
}

/**
 * The submission that each path belongs to: its folder at the first level where the paths differ, or the file itself
 * where it lies loose at that level. Paths in or beside one of the `known` submissions keep to that level.
 */
export function submissionsOf(paths: readonly string[], known: readonly string[]): string[] {
  const knownSet = new Set(known);
  const parents = new Set(known.map((folder) => folder.slice(0, folder.lastIndexOf('/') + 1)));
  const steps = paths.map((path) => path.split('/'));
  const placed = steps.map((path) => {
    const folders = path.map((_, depth) => path.slice(0, depth + 1).join('/'));
    return (
      folders.find((folder) => knownSet.has(folder)) ??
      folders.findLast((folder) => parents.has(folder.slice(0, folder.lastIndexOf('/') + 1)))
    );
  });
  const rest = steps.filter((_, index) => placed[index] === undefined);
  const shared = rest.length > 0 ? sharedDepth(rest) : 0;
  // Files added later that all lie in one folder are one more submission.
  const isOneMore = known.length > 0 && shared > 0 && rest.some((path) => path.length === shared + 1);
  return steps.map((path, index) => placed[index] ?? path.slice(0, isOneMore ? shared : shared + 1).join('/'));
}

/** Names that benchmarks put in their package lines. */
const BENCHMARK_NAMES = /googlejam\d|\b(in)?equivalent\b|plagiari[sz]ed/i;

const PACKAGE_LINE = /^[ \t]*package[ \t]+[\w.]+[ \t]*;?/gm;
const COMMENT_LINE = /^[ \t]*(?:\/\/|#[ \t]|\* )[^\n]*/gm;

const words = (text: string) =>
  ` ${text
    .toLowerCase()
    .match(/[a-z]+|\d+/g)
    ?.join(' ')} `;

/**
 * Takes out the package line that names a fragment's benchmark problem or its group, and comments that name its group,
 * such as the problem's address. Lines keep their numbers.
 */
export function withoutGiveaways(code: string, group: string | undefined): string {
  const name = group === undefined ? undefined : words(group);
  const namesGroup = (line: string) => name !== undefined && words(line).includes(name);
  const stripped = code.replace(PACKAGE_LINE, (line) => (BENCHMARK_NAMES.test(line) || namesGroup(line) ? '' : line));
  // A group called "1" or "sort" would be found in innocent comments.
  const isDistinctive = group !== undefined && /[a-z]\w*\d\d/i.test(group);
  if (!isDistinctive) return stripped;
  return stripped.replace(COMMENT_LINE, (line) => (namesGroup(line) && !line.includes('*/') ? '' : line));
}

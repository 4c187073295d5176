import { folderOf } from '../datasets/paths.ts';
import type { Catalogue } from './catalogue.ts';
import { labelGroups } from './labels.ts';
import type { Linkage } from './linkage.ts';

export const ORDERINGS = ['cluster', 'path', 'label'] as const;
export type Ordering = (typeof ORDERINGS)[number];

/** The matrix's rows. By path or label, neighbours in one folder or label are joined at every threshold. */
export interface Arrangement extends Linkage {
  /** The name of each folder or label, by the position at which it starts. */
  readonly names: ReadonlyMap<number, string>;
}

const { compare } = new Intl.Collator('en', { numeric: true });

function inSections(order: Uint32Array, sectionOf: (fragment: number) => string | undefined): Arrangement {
  const names = new Map<number, string>();
  const joins = Float32Array.from(order, (fragment, position) => {
    const name = sectionOf(fragment);
    if (name === undefined) return Number.NaN;
    if (position > 0 && name === sectionOf(order[position - 1])) return 1;
    names.set(position, name);
    return Number.NaN;
  });
  return { order, joins, names };
}

/** The place of each distinct text in natural order, so that sorting fragments compares numbers. */
function ranksOf(texts: readonly (string | undefined)[]): number[] {
  const sorted = [...new Set(texts)].filter((text) => text !== undefined).sort(compare);
  const rankByText = new Map<string | undefined, number>(sorted.map((text, rank) => [text, rank]));
  return texts.map((text) => rankByText.get(text) ?? sorted.length);
}

/** Orders the fragments that are `shown`. No link of `linkage` may lead to one that is not. */
export function arrange(
  catalogue: Catalogue,
  linkage: Linkage,
  ordering: Ordering,
  shown: (fragment: number) => boolean,
): Arrangement {
  const order = linkage.order.filter(shown);
  if (ordering === 'cluster') {
    return { order, joins: linkage.joins.filter((_, position) => shown(linkage.order[position])), names: new Map() };
  }
  if (ordering === 'label') {
    const groups = labelGroups(catalogue.dataset);
    const rank = ranksOf(groups);
    order.sort((one, other) => rank[one] - rank[other]);
    return inSections(order, (fragment) => groups[fragment]);
  }
  const folders = catalogue.paths.map(folderOf);
  const [folderRank, pathRank] = [ranksOf(folders), ranksOf(catalogue.paths)];
  order.sort((one, other) => folderRank[one] - folderRank[other] || pathRank[one] - pathRank[other] || one - other);
  return inSections(order, (fragment) => folders[fragment] || catalogue.paths[fragment]);
}

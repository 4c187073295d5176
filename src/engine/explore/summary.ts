import type { LanguageId } from '../../core/code/language-ids.ts';
import { hasLabels } from '../../core/explore/labels.ts';
import { runsAt } from '../../core/explore/linkage.ts';
import type { Filter } from '../../core/explore/sieve.ts';
import { binOf, type Survey } from '../../core/pairs/survey.ts';
import { openExplorer, openListing, type Question, type Source } from './explorer.ts';

export interface Overview extends Pick<Survey, 'size' | 'histogram' | 'exactFrom' | 'listedFrom' | 'notes'> {
  readonly abstainingCount: number;
  readonly foldedCount: number;
  readonly languages: readonly LanguageId[];
  readonly hasLabels: boolean;
  readonly hasFolders: boolean;
}

/** The counts at the threshold, under the filters. */
export interface Tally {
  readonly pairCount: number;
  /** How many of those pairs the list holds. */
  readonly listedCount: number;
  /** Listed pairs under the threshold. */
  readonly weakerCount: number;
  /** False where more pairs than counted may reach the threshold. */
  readonly isExact: boolean;
  readonly clusterCount: number;
  readonly clusteredCount: number;
}

export interface Abstention {
  readonly reason: string;
  readonly count: number;
  readonly examples: readonly string[];
}

const EXAMPLES = 3;

export const summaryApi = {
  async overview(source: Source): Promise<Overview> {
    const { session, explorer } = await openExplorer(source);
    const { size, histogram, exactFrom, listedFrom, notes, abstaining, foldedInto } = explorer.survey;
    const { fragments, unit } = session.dataset;
    return {
      ...{ size, histogram, exactFrom, listedFrom, notes },
      abstainingCount: abstaining.length,
      foldedCount: foldedInto.filter((first) => first >= 0).length,
      languages: [...new Set(fragments.map(({ language }) => language))].filter((id) => id !== undefined).sort(),
      hasLabels: hasLabels(session.dataset),
      hasFolders: unit !== 'folder' && explorer.catalogue.paths.some((path) => path.includes('/')),
    };
  },

  async tally(question: Question): Promise<Tally> {
    const { explorer, listing } = await openListing(question);
    const { threshold, type, filter } = question;
    const { histogram, listedFrom, exactFrom } = explorer.survey;
    const listedCount = listing.countFrom(threshold);
    const listsAll = threshold >= listedFrom;
    const isCounted = !listsAll && !type && explorer.filtered(filter).sieve.isOpen;
    const runs = runsAt(listing.linkage.joins, threshold);
    return {
      pairCount: isCounted ? histogram.subarray(binOf(threshold)).reduce((sum, count) => sum + count) : listedCount,
      listedCount,
      weakerCount: type ? 0 : listing.pairs.a.length - listedCount,
      isExact: (listsAll || isCounted) && exactFrom !== null && threshold >= exactFrom,
      clusterCount: runs.length,
      clusteredCount: runs.reduce((sum, { size }) => sum + size, 0),
    };
  },

  /** 1 for each fragment that meets the whole filter. */
  async chosen(source: Source, filter: Filter): Promise<Uint8Array> {
    const { explorer } = await openExplorer(source);
    const { sieve } = explorer.filtered(filter);
    return new Uint8Array(explorer.survey.size).map((_, fragment) => Number(sieve.chooses(fragment)));
  },

  /** Commonest first. */
  async abstentions(source: Source): Promise<Abstention[]> {
    const { session, explorer } = await openExplorer(source);
    const scorer = await session.scorer(source.detector);
    const byReason = new Map<string, { count: number; examples: string[] }>();
    for (const fragment of explorer.survey.abstaining) {
      const reason = scorer.abstention(fragment) ?? '';
      const entry = byReason.get(reason) ?? { count: 0, examples: [] };
      byReason.set(reason, entry);
      if (entry.count++ < EXAMPLES) entry.examples.push(session.dataset.fragments[fragment].id);
    }
    return Array.from(byReason, ([reason, entry]) => ({ reason, ...entry })).sort((a, b) => b.count - a.count);
  },
};

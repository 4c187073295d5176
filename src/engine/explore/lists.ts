import type { Pairs } from '../../core/datasets/dataset.ts';
import { type Labels, labelsOf } from '../../core/explore/labels.ts';
import { type PairType, pairType, SYNTAX } from '../../core/explore/pair-types.ts';
import { encodeSelection } from '../../core/explore/selection.ts';
import type { Filter } from '../../core/explore/sieve.ts';
import { setMark } from '../../storage/marks.ts';
import { markedPairs } from '../marked-pairs.ts';
import { openSession } from '../sessions.ts';
import { openExplorer, openListing, type Question, type Source } from './explorer.ts';
import { type FragmentRow, fragmentRow, type Page, pageOf, type Span } from './rows.ts';

/** Two fragments, by id. */
export interface PairIds {
  readonly a: string;
  readonly b: string;
}

export interface PairRow {
  readonly a: FragmentRow;
  readonly b: FragmentRow;
  readonly score: number;
  /** One of the two is a folded copy, whose other pairs are listed under its first twin. */
  readonly isFolded: boolean;
}

export interface ClusterRow {
  readonly size: number;
  readonly weakestLink: number;
  /** The first few. */
  readonly members: readonly FragmentRow[];
}

const NAMED_MEMBERS = 3;

export const listsApi = {
  /** `total` counts the pairs under the threshold too. */
  async pairs(question: Question, span: Span): Promise<Page<PairRow>> {
    const { session, explorer, listing } = await openListing(question);
    const { a, b, score } = listing.pairs;
    const { foldedInto } = explorer.survey;
    return pageOf(a.length, span, (rank) => ({
      a: fragmentRow(session.dataset, a[rank]),
      b: fragmentRow(session.dataset, b[rank]),
      score: score[rank],
      isFolded: foldedInto[a[rank]] >= 0 || foldedInto[b[rank]] >= 0,
    }));
  },

  /** Where a pair stands in the ranked list (-1 where it is not there), and what is known of it. */
  async locate(question: Question, ids: PairIds): Promise<Labels & { rank: number; score?: number }> {
    const { session, listing } = await openListing(question);
    const [a, b] = [session.indexOf(ids.a), session.indexOf(ids.b)];
    const labelAt = labelsOf(session.dataset, await markedPairs(session), {
      a: Uint32Array.of(a),
      b: Uint32Array.of(b),
    });
    const rank = listing.rankOf(a, b);
    return { ...labelAt(0), rank, score: listing.pairs.score[rank] };
  },

  /** The pair `steps` further down the first `count` pairs; from no pair, or one not listed, it starts at the top. */
  async pairAfter(question: Question, count: number, steps: number, ids?: PairIds): Promise<PairIds | undefined> {
    const { session, listing } = await openListing(question);
    const [a, b] = [ids && session.findFragment(ids.a), ids && session.findFragment(ids.b)];
    const current = a === undefined || b === undefined ? -1 : listing.rankOf(a, b);
    const rank = Math.min(Math.max(current + steps, 0), count - 1, listing.pairs.a.length - 1);
    const { fragments } = session.dataset;
    return rank < 0 ? undefined : { a: fragments[listing.pairs.a[rank]].id, b: fragments[listing.pairs.b[rank]].id };
  },

  async labels(studyId: string, pairs: Pairs): Promise<Labels[]> {
    const session = await openSession(studyId);
    const labelAt = labelsOf(session.dataset, await markedPairs(session), pairs);
    return Array.from(pairs.a, (_, at) => labelAt(at));
  },

  /** By syntax alone, so never T4. */
  async types(studyId: string, { a, b }: Pairs): Promise<(PairType | undefined)[]> {
    const syntax = await (await openSession(studyId)).scorer(SYNTAX);
    return Array.from(a, (first, at) => pairType(syntax, first, b[at]));
  },

  mark: (studyId: string, { a, b }: PairIds, clone: boolean | undefined) => setMark(studyId, a, b, clone),

  async clusters(question: Question, span: Span): Promise<Page<ClusterRow>> {
    const { session, listing } = await openListing(question);
    const clusters = listing.clustersAt(question.threshold);
    return pageOf(clusters.length, span, (rank) => {
      const { members, weakestLink } = clusters[rank];
      const named = Array.from(members.subarray(0, NAMED_MEMBERS), (index) => fragmentRow(session.dataset, index));
      return { size: members.length, weakestLink, members: named };
    });
  },

  /** The cluster at this rank, as a selection. */
  async clusterSelection(question: Question, rank: number): Promise<string> {
    const { listing } = await openListing(question);
    return encodeSelection(listing.clustersAt(question.threshold)[rank]?.members ?? []);
  },

  /** The fragments that meet the whole filter. */
  async fragments(source: Source, filter: Filter, span: Span): Promise<Page<FragmentRow>> {
    const { session, explorer } = await openExplorer(source);
    const { sieve } = explorer.filtered(filter);
    const chosen = Array.from(session.dataset.fragments.keys()).filter((fragment) => sieve.chooses(fragment));
    return pageOf(chosen.length, span, (at) => fragmentRow(session.dataset, chosen[at]));
  },

  async rowsAt(studyId: string, indices: readonly number[]): Promise<FragmentRow[]> {
    const { dataset } = await openSession(studyId);
    return indices.map((index) => fragmentRow(dataset, index));
  },

  /** Ids that the study does not have are left out. */
  async indicesOf(studyId: string, ids: readonly string[]): Promise<number[]> {
    const session = await openSession(studyId);
    return ids.map((id) => session.findFragment(id)).filter((index) => index !== undefined);
  },
};

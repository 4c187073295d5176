import { completePairs } from '../../core/explore/complete-pairs.ts';
import { labelsOf } from '../../core/explore/labels.ts';
import { slicePairs } from '../../core/explore/pair-columns.ts';
import { RankedTypes, SYNTAX } from '../../core/explore/pair-types.ts';
import { csvText, type ExportFormat, jsonText } from '../../core/explore/table-text.ts';
import type { Job } from '../../core/job.ts';
import { asJob } from '../jobs.ts';
import { markedPairs } from '../marked-pairs.ts';
import type { Session } from '../session.ts';
import { type Explorer, openExplorer, type Question } from './explorer.ts';
import { fragmentRow } from './rows.ts';

const PAIR_COLUMNS = ['a', 'b', 'score', 'type', 'label', 'mark', 'a_place', 'b_place', 'folded'] as const;
const MEMBER_COLUMNS = ['cluster', 'size', 'weakest_link', 'id', 'name', 'place', 'language', 'lines'] as const;
const MEDIA_TYPES = { csv: 'text/csv', json: 'application/json' };

interface Export {
  readonly session: Session;
  readonly explorer: Explorer;
  readonly question: Question;
  readonly format: ExportFormat;
  readonly job: Job;
}

const rounded = (score: number) => Number(score.toFixed(6));
const asDigit = (isClone?: boolean) => (isClone === undefined ? undefined : Number(isClone));

function headOf({ session, explorer, question: { detector, threshold, type, filter } }: Export) {
  const { selection, ...filters } = filter;
  const { exactFrom, notes } = explorer.survey;
  const selectedOnly = selection !== undefined;
  return {
    study: session.row.name,
    detector,
    threshold,
    filters: { ...filters, type, selectedOnly },
    exactFrom,
    notes,
  };
}

async function pairsText(task: Export): Promise<AsyncIterable<string>> {
  const { session, explorer, question, format, job } = task;
  const { detector, threshold, type, filter } = question;
  const { survey } = explorer;
  const { listing, sieve } = explorer.filtered(filter);
  const pairs =
    threshold >= survey.listedFrom
      ? slicePairs(listing.pairs, 0, listing.countFrom(threshold))
      : await completePairs(survey, await session.scorer(detector), sieve, threshold, job);
  const types = await new RankedTypes(pairs, detector).first(pairs.a.length, await session.scorer(SYNTAX), job);
  const ranks = pairs.a.map((_, rank) => rank).filter((rank) => !type || types[rank] === type);
  const labelAt = labelsOf(session.dataset, await markedPairs(session), pairs);
  const rowAt = (at: number) => {
    const rank = ranks[at];
    const [a, b] = [fragmentRow(session.dataset, pairs.a[rank]), fragmentRow(session.dataset, pairs.b[rank])];
    const { label, mark } = labelAt(rank);
    return {
      a: a.id,
      b: b.id,
      score: rounded(pairs.score[rank]),
      type: types[rank],
      label: asDigit(label),
      mark: asDigit(mark),
      a_place: a.place,
      b_place: b.place,
      folded: Number(survey.foldedInto[a.index] >= 0 || survey.foldedInto[b.index] >= 0),
    };
  };
  const table = { count: ranks.length, rowAt };
  return format === 'csv' ? csvText(PAIR_COLUMNS, table, job) : jsonText(headOf(task), 'pairs', table, job);
}

async function clustersText(task: Export): Promise<AsyncIterable<string>> {
  const { session, explorer, question, format, job } = task;
  const { dataset } = session;
  const memberAt = (index: number) => {
    const { id, name, language } = dataset.fragments[index];
    return { id, name, place: fragmentRow(dataset, index).place, language, lines: explorer.catalogue.lines[index] };
  };
  const listing = await explorer.listing(session, question);
  const clusters = listing.clustersAt(question.threshold).map(({ members, weakestLink }, rank) => ({
    cluster: rank + 1,
    size: members.length,
    weakest_link: rounded(weakestLink),
    members: Array.from(members, memberAt),
  }));
  const tableOf = <Row>(rows: readonly Row[]) => ({ count: rows.length, rowAt: (at: number) => rows[at] });
  if (format === 'json') return jsonText(headOf(task), 'clusters', tableOf(clusters), job);
  const rows = clusters.flatMap(({ members, ...cluster }) => members.map((member) => ({ ...cluster, ...member })));
  return csvText(MEMBER_COLUMNS, tableOf(rows), job);
}

export const exportApi = {
  async exportFile(question: Question, what: 'pairs' | 'clusters', format: ExportFormat): Promise<Blob> {
    const opened = await openExplorer(question);
    return asJob(`Exporting the ${what}`, async (job) => {
      const text = await (what === 'pairs' ? pairsText : clustersText)({ ...opened, question, format, job });
      // A blob for each piece lets the browser move the text out of memory.
      const pieces: Blob[] = [];
      for await (const piece of text) pieces.push(new Blob([piece]));
      return new Blob(pieces, { type: MEDIA_TYPES[format] });
    });
  },
};

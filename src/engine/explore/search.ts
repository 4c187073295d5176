import { guessLanguage } from '../../core/code/guess-language.ts';
import type { Scorer, Subject } from '../../core/detectors/detector.ts';
import { detectorEntry } from '../../core/detectors/registry.ts';
import { SYNTAX } from '../../core/explore/pair-types.ts';
import { type Filter, Sieve } from '../../core/explore/sieve.ts';
import { rankByScore } from '../../core/pairs/pair-buffer.ts';
import { asJob } from '../jobs.ts';
import type { Session } from '../session.ts';
import { openSession } from '../sessions.ts';
import { catalogueOf, type Source } from './explorer.ts';
import { type FragmentRow, fragmentRow, type Page, pageOf, type Span } from './rows.ts';

export interface Search {
  readonly kind: 'code' | 'english';
  readonly text: string;
}

interface Hit extends FragmentRow {
  readonly score: number;
  readonly explanation?: string;
}

export interface Hits extends Page<Hit> {
  /** The one that ranked them. */
  readonly detector: string;
  /** Fragments that pass the filter but got no score. */
  readonly unscoredCount: number;
}

const lastSearch = new WeakMap<Scorer, { key: string; scores: Promise<Float32Array> }>();

/** Pasted code has no explanation, so syntax stands in for a detector that reads them, or that cannot search. */
async function detectorFor(session: Session, chosen: string, { kind }: Search): Promise<string> {
  if (kind === 'english') return 'explain';
  const readsCode = !detectorEntry(chosen).needs.includes('explanations');
  return readsCode && (await session.scorer(chosen)).query ? chosen : SYNTAX;
}

function scoresFor(scorer: Scorer, search: Search): Promise<Float32Array> {
  const key = JSON.stringify(search);
  const last = lastSearch.get(scorer);
  if (last?.key === key) return last.scores;
  const scores = asJob('Searching', async (job) => {
    const { kind, text } = search;
    const subject: Subject =
      kind === 'english' ? { code: '', explanation: text } : { code: text, language: await guessLanguage(text) };
    return (await scorer.query?.(subject, job)) ?? new Float32Array();
  });
  lastSearch.set(scorer, { key, scores });
  scores.catch(() => lastSearch.delete(scorer));
  return scores;
}

export const searchApi = {
  async search(source: Source, search: Search, filter: Filter, span: Span): Promise<Hits> {
    const session = await openSession(source.studyId);
    const detector = await detectorFor(session, source.detector, search);
    const scores = await scoresFor(await session.scorer(detector), search);
    const sieve = new Sieve(catalogueOf(session), filter);
    const chosen = rankByScore(scores).filter((fragment) => sieve.chooses(fragment));
    const ranked = chosen.filter((fragment) => !Number.isNaN(scores[fragment]));
    const page = pageOf(ranked.length, span, (rank) => ({
      ...fragmentRow(session.dataset, ranked[rank]),
      score: scores[ranked[rank]],
      explanation: search.kind === 'english' ? session.analysis.subjects[ranked[rank]].explanation : undefined,
    }));
    return { ...page, detector, unscoredCount: chosen.length - ranked.length };
  },
};

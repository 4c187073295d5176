import { mix } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import { cosineScorer } from '../../embedding/vector-scorer.ts';
import { formatCount } from '../../format.ts';
import type { Job } from '../../job.ts';
import type { Detector, Subject, Vectors } from '../detector.ts';
import { listingOf } from '../syntax/listing.ts';
import { Boilerplate } from './boilerplate.ts';
import { withNeighboursLifted } from './closeness.ts';
import { type CorpusEvidence, corpusEvidence } from './evidence.ts';
import { neighbourLinks } from './graph.ts';
import { tabulatePhrases } from './rarity.ts';
import { spreadOver, WIDTH } from './spread.ts';

const VERSION = 3;
const SMALLEST_SET = 30;

/** Fragments with the same tokens count once, so that copies do not make each other boilerplate. */
async function distinctFragments(subjects: readonly Subject[], boilerplate: Boilerplate, job: Job) {
  const distinct: Subject[] = [];
  const rowByTokens = new Map<string, number>();
  const rows = new Int32Array(subjects.length).fill(-1);
  for (const [index, subject] of subjects.entries()) {
    job.report({ stage: 'Learning what is boilerplate', done: index, total: subjects.length });
    await job.breathe();
    const listing = listingOf(subject);
    const { count, kind, text } = listing.tokens;
    if (kind.subarray(0, count).every((each) => each === Kind.import)) continue;
    const tokens = text.subarray(0, count);
    const key = `${tokens.reduce(mix, 1)} ${tokens.reduceRight(mix, count)}`;
    if (!rowByTokens.has(key)) {
      rowByTokens.set(key, distinct.push(subject) - 1);
      boilerplate.learn(listing);
    }
    rows[index] = rowByTokens.get(key) as number;
  }
  return { distinct, rows };
}

/** One more dimension, the same for all, moves cosines from -1..1 to 0..1. */
function vectorsOf(spread: Float32Array, rows: Int32Array): Vectors {
  const dimensions = WIDTH + 1;
  const values = new Float32Array(rows.length * dimensions);
  for (const [subject, row] of rows.entries()) {
    if (row < 0) continue;
    for (let at = 0; at < WIDTH; at++) values[subject * dimensions + at] = Math.SQRT1_2 * spread[row * WIDTH + at];
    values[subject * dimensions + WIDTH] = Math.SQRT1_2;
  }
  return { dimensions, values };
}

/** Learns from the set in front of it, with no labels: what is boilerplate, what is rare, and which code goes together. */
export const corpusDetector: Detector<CorpusEvidence> = {
  fingerprint: () => `corpus ${VERSION}`,

  async prepare(subjects, { services }, job) {
    const boilerplate = new Boilerplate();
    const { distinct, rows } = await distinctFragments(subjects, boilerplate, job);
    const isTooSmall = distinct.length < SMALLEST_SET;
    if (isTooSmall) rows.fill(-1);
    const table = await tabulatePhrases(distinct, boilerplate, job);
    const links = await neighbourLinks(table, job);
    const spread = cosineScorer(vectorsOf(await spreadOver(links, table, job), rows), rows, services.embedding);
    const size = formatCount(distinct.length);
    return {
      ...spread,
      ...withNeighboursLifted(spread, links, rows),
      notes: isTooSmall
        ? []
        : [`Learned from these ${size} distinct fragments: adding or removing any changes the scores.`],
      abstention(subject) {
        if (isTooSmall) return `It learns from the set itself, and needs ${SMALLEST_SET} distinct fragments or more.`;
        return rows[subject] < 0 ? 'It holds no code, only comments, imports or white space.' : undefined;
      },
      evidence: async (a, b) => corpusEvidence([subjects[a], subjects[b]], boilerplate, table),
    };
  },
};

import {
  codeKeysIn,
  countSources,
  digestOf,
  type ExplanationRecord,
  isJudgementKey,
  judgementKey,
  recordKey,
} from '../../llm/explanation.ts';
import { scoreOfAnswer } from '../../llm/rating.ts';
import type { Detector } from '../detector.ts';

const VERSION = 2;

export interface JudgementEvidence {
  /** Absent until the LLM has been asked. */
  readonly record?: ExplanationRecord;
}

/** An LLM's rating of a pair, from 0 to 10 (Yoshioka, 2024). It reads the ratings that are there, and asks for none. */
export const llmDirectDetector: Detector<JudgementEvidence> = {
  fingerprint: ({ written = new Map() }) => `${VERSION} ${digestOf(written, 'judgements', isJudgementKey)}`,

  async prepare(subjects, { written = new Map() }, loading) {
    const records = [...written].filter(([key]) => isJudgementKey(key));
    const copies = new Map<string, number[]>();
    for (const [index, subject] of records.length > 0 ? subjects.entries() : []) {
      await loading.breathe();
      const key = recordKey(subject);
      if (!copies.has(key)) copies.set(key, []);
      copies.get(key)?.push(index);
    }
    /** By pair of code keys, each named by its first subject. */
    const judged = new Map<number, { score: number; ones: number[]; others: number[] }>();
    const firstCopy = Int32Array.from(subjects.keys());
    for (const group of copies.values()) for (const subject of group) firstCopy[subject] = group[0];
    const slotOf = (a: number, b: number) =>
      Math.min(firstCopy[a], firstCopy[b]) * subjects.length + Math.max(firstCopy[a], firstCopy[b]);
    const used: ExplanationRecord[] = [];
    for (const [key, record] of records) {
      const [ones, others] = codeKeysIn(key).map((code) => copies.get(code));
      const score = record.status === 'done' ? scoreOfAnswer(record.text) : Number.NaN;
      if (!ones || !others || Number.isNaN(score)) continue;
      judged.set(slotOf(ones[0], others[0]), { score, ones, others });
      used.push(record);
    }
    const scoreOf = (a: number, b: number) => judged.get(slotOf(a, b))?.score ?? Number.NaN;
    const judges = countSources(used).map(([name]) => name);

    return {
      notes: judges.length > 0 ? [`Judged by ${new Intl.ListFormat('en').format(judges)}.`] : [],
      abstention: () => undefined,
      twinKey: (subject) => subject,
      score: async ({ a, b }) => Float32Array.from(a, (one, pair) => scoreOf(one, b[pair])),
      tile: async (rows, columns) =>
        new Float32Array(rows.length * columns.length).map((_, cell) =>
          scoreOf(rows[Math.floor(cell / columns.length)], columns[cell % columns.length]),
        ),
      evidence: async (a, b) => ({ record: written.get(judgementKey(subjects[a], subjects[b])) }),
      async search(among, firstNew, sink, job) {
        const isSearched = new Set(among);
        for (const { score, ones, others } of judged.values()) {
          await job.breathe();
          for (const a of ones.filter((one) => isSearched.has(one))) {
            for (const b of others) {
              const isRepeat = ones === others && a >= b;
              if (!isRepeat && isSearched.has(b) && Math.max(a, b) >= firstNew) sink.add(a, b, score);
            }
          }
        }
        return null;
      },
    };
  },
};

import { syntaxDetector } from '../../../src/core/detectors/syntax/detector.ts';
import { searchPairs } from '../../../src/core/detectors/syntax/search.ts';
import { createJob } from '../../../src/core/job.ts';
import { reaches } from '../../../src/core/pairs/survey.ts';

export const prepare = (subjects, template = []) => syntaxDetector.prepare(subjects, { template }, createJob());

/** The evidence for two pieces of code, with every region turned into its text. */
export async function compare(a, b, language, template = []) {
  const subjects = [a, b].map((code) => (typeof code === 'string' ? { code, language } : code));
  const scorer = await prepare(
    subjects,
    template.map((text) => ({ text, language })),
  );
  const evidence = await scorer.evidence(0, 1);
  const [inA, inB] = subjects.map(
    ({ code }) =>
      ({ start, end }) =>
        code.slice(start, end),
  );
  const both = (regions) => [inA(regions.a), inB(regions.b)];
  return {
    ...evidence,
    blocks: evidence.blocks.map(both),
    changed: evidence.changed.map(both),
    removed: evidence.removed.map(inA),
    added: evidence.added.map(inB),
    template: [evidence.template.a.map(inA), evidence.template.b.map(inB)],
    boilerplate: [evidence.boilerplate.a.map(inA), evidence.boilerplate.b.map(inB)],
  };
}

export async function scorePairs(pairs) {
  const scorer = await prepare(pairs.flatMap(({ a, b }) => [a, b]));
  const a = Uint32Array.from(pairs, (_, index) => 2 * index);
  const scores = await scorer.score({ a, b: a.map((subject) => subject + 1) }, createJob());
  return pairs.map((pair, index) => ({
    ...pair,
    score: scores[index],
    found: scorer.cloneType(2 * index, 2 * index + 1),
  }));
}

/** Scores by "a,b" with a < b. */
export async function bruteForce(scorer, size, floor) {
  const all = Uint32Array.from({ length: size }, (_, subject) => subject);
  const pairs = new Map();
  for (let b = 1; b < size; b++) {
    const scores = await scorer.score({ a: all.subarray(0, b), b: new Uint32Array(b).fill(b) }, createJob());
    for (const [a, score] of scores.entries()) if (reaches(score, floor)) pairs.set(`${a},${b}`, score);
  }
  return pairs;
}

/** As `bruteForce`, by the search, held to the given floor. */
export async function searched({ profiles, featureCount }, floor, firstNew = 0) {
  const pairs = new Map();
  const addRow = (a, others, scores) => {
    for (const [at, b] of others.entries()) {
      const key = `${Math.min(a, b)},${Math.max(a, b)}`;
      if (pairs.has(key)) throw new Error(`The pair ${key} came twice.`);
      pairs.set(key, scores[at]);
    }
  };
  const subjects = Uint32Array.from(profiles.keys()).filter((subject) => profiles[subject].tokenCount > 0);
  await searchPairs({ profiles, featureCount, floor }, subjects, firstNew, { addRow }, createJob());
  return pairs;
}

/** The share of (clone, non-clone) pairs that are ranked right, ties counting half. */
export function auc(scored) {
  const others = scored.filter(({ isClone }) => !isClone).map(({ score }) => score);
  const clones = scored.filter(({ isClone }) => isClone).map(({ score }) => score);
  const right = (score) => others.reduce((sum, other) => sum + (score > other ? 1 : score === other ? 0.5 : 0), 0);
  return clones.reduce((sum, score) => sum + right(score), 0) / (clones.length * others.length);
}

/** The share of the pairs labelled with this type for which the test holds. Non-clones have the type ''. */
export function shareOf(scored, type, holds) {
  const typed = scored.filter((pair) => pair.type === type);
  return typed.filter(holds).length / typed.length;
}

import { writeFileSync } from 'node:fs';
import { writeSeen } from '../../scripts/write-seen.ts';
import { profileOf } from '../../src/core/detectors/syntax/profile.ts';
import { Weigher } from '../../src/core/detectors/syntax/weighing.ts';
import { sharedRows } from '../../tests/support/shared-data.ts';
import { problemsOf } from './pair-sets.ts';

// Writes models/syntax-idioms.*. Run it after any change to the syntax detector's features.

const LEAST_SHARE = 0.015;
/** What one problem's solutions share is that problem, not an idiom. */
const LEAST_PROBLEMS = 5;
/** A feature that is in this share of fragments, or fewer, has its full weight. */
const RARE = 0.005;
const STEEPNESS = 1.5;

const byProblem = (name) => problemsOf(name, 'train');
const inLanguage = (problems, language) =>
  problems.map((solutions) => solutions.filter((solution) => solution.language === language));
const femp = sharedRows('femp');
const trainIds = new Set(femp.pairs.filter(({ split }) => split === 'train').map(({ a }) => a));
const atcoder = byProblem('atcoder');
const humaneval = byProblem('humaneval-x');
const corpora = [
  [...byProblem('gcj').map((solutions) => solutions.slice(0, 100)), ...inLanguage(atcoder, 'java')],
  ...['c', 'cpp', 'csharp', 'python'].map((language) => inLanguage(atcoder, language)),
  ...['javascript', 'go', 'rust'].map((language) => inLanguage(humaneval, language)),
  femp.fragments.filter(({ id }) => trainIds.has(id)).map((fragment) => [fragment]),
];

const weigher = new Weigher([]);
const shares = new Map();
for (const problems of corpora) {
  const size = problems.flat().length;
  const counts = new Map();
  for (const solutions of problems) {
    const features = solutions.flatMap((solution) => [...profileOf(solution, new Set(), weigher).features]);
    for (const feature of features)
      counts.set(feature, counts.get(feature) ?? { fragments: 0, problems: 0 }).get(feature).fragments++;
    for (const feature of new Set(features)) counts.get(feature).problems++;
  }
  for (const [feature, count] of counts) {
    const share = count.fragments / size;
    if (share >= LEAST_SHARE && count.problems >= LEAST_PROBLEMS)
      shares.set(feature, Math.max(share, shares.get(feature) ?? 0));
  }
}

const hashes = weigher.vocabulary.hashes();
const levels = Array.from({ length: 8 }, (_, level) => ({
  weight: Number((((level + 1) / 10) ** STEEPNESS).toFixed(3)),
  hashes: [],
}));
for (const [feature, share] of shares) {
  // Inverse document frequency, in tenths.
  levels[Math.max(1, Math.round((10 * Math.log(share)) / Math.log(RARE))) - 1].hashes.push(hashes[feature]);
}
writeFileSync('models/syntax-idioms.json', `${JSON.stringify(levels)}\n`);
writeSeen('syntax-idioms', corpora.flat(2));
console.log(`${shares.size} idioms`);

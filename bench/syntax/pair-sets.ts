import { pick as pickOne, seededRandom } from '../../src/core/random.ts';
import { sharedRows } from '../../tests/support/shared-data.ts';
import { disguise } from './disguise.ts';

// A set is a list of { a, b, isClone, type? }, where a and b are { code, language }.

/** Sets without a split of their own are split by problem, taking turns in the order of their names. */
export function problemsOf(name, split) {
  const groups = new Map();
  for (const fragment of sharedRows(name).fragments) {
    if (!groups.get(fragment.group)?.push(fragment)) groups.set(fragment.group, [fragment]);
  }
  return [...groups.keys()]
    .sort()
    .filter((_, index) => (index % 2 === 0) === (split === 'train'))
    .map((key) => groups.get(key));
}

export function listedPairs(name, keep = () => true) {
  const { fragments, pairs } = sharedRows(name);
  const byId = new Map(fragments.map((fragment) => [fragment.id, fragment]));
  return pairs
    .filter(keep)
    .map(({ a, b, label, type }) => ({ a: byId.get(a), b: byId.get(b), isClone: label === '1', type }));
}

function problems(name, split, language) {
  return problemsOf(name, split)
    .map((solutions) => solutions.filter((solution) => solution.language === language))
    .filter((solutions) => solutions.length >= 10);
}

/** Solutions of one problem against solutions of two. */
export function problemPairs(name, split, language, size) {
  const random = seededRandom(1);
  const pick = (items) => pickOne(items, random);
  const groups = problems(name, split, language);
  return Array.from({ length: size }, (_, index) => {
    const group = pick(groups);
    const a = pick(group);
    const isClone = index % 2 === 0;
    return {
      a,
      b: pick((isClone ? group : pick(groups.filter((other) => other !== group))).filter((other) => other !== a)),
      isClone,
    };
  });
}

/** Disguised copies against the hardest honest pairs: of five other solutions, the one with most words in common. */
export async function disguisedPairs(name, split, size) {
  const random = seededRandom(1);
  const pick = (items) => pickOne(items, random);
  const groups = problems(name, split, 'java');
  const words = ({ code }) => new Set(code.match(/\w+/g));
  const pairs = [];
  while (pairs.length < size) {
    const group = pick(groups);
    const a = pick(group);
    const others = group.filter((other) => other !== a);
    const own = words(a);
    const rivals = Array.from({ length: 5 }, () => pick(others)).map((b) => {
      const theirs = words(b);
      const common = [...own].filter((word) => theirs.has(word)).length;
      return { b, share: common / (own.size + theirs.size - common) };
    });
    // Nearly the same words mean a second submission by the same person.
    const [rival] = rivals.filter(({ share }) => share < 0.8).sort((first, second) => second.share - first.share);
    if (!rival) continue;
    const code = await disguise(a.code, pick(others).code, 0.3 + 0.7 * random(), random);
    pairs.push({ a, b: { code, language: 'java' }, isClone: true }, { a, b: rival.b, isClone: false });
  }
  return pairs;
}

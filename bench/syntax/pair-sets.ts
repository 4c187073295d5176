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

const words = new WeakMap();
const wordsOf = (fragment) =>
  words.get(fragment) ?? words.set(fragment, new Set(fragment.code.match(/\w+/g))).get(fragment);

function sharedWords(a, b) {
  const [own, theirs] = [wordsOf(a), wordsOf(b)];
  const common = [...own].filter((word) => theirs.has(word)).length;
  return common / (own.size + theirs.size - common);
}

/**
 * Disguised copies against two hard kinds of honest pair, in turn. Of five other solutions to the problem, the one with
 * most words in common; and likewise of all solutions to other problems, which is often one with the same boilerplate.
 */
export async function disguisedPairs(name, split, language, size) {
  const random = seededRandom(1);
  const pick = (items) => pickOne(items, random);
  const groups = problems(name, split, language);
  const pairs = [];
  while (pairs.length < size) {
    const group = pick(groups);
    const a = pick(group);
    const others = group.filter((other) => other !== a);
    const type = pairs.length % 4 === 0 ? 'same problem' : 'same boilerplate';
    // Nearly the same words for the same problem mean a second submission by the same person.
    const rivals =
      type === 'same problem'
        ? Array.from({ length: 5 }, () => pick(others)).filter((b) => sharedWords(a, b) < 0.8)
        : groups.filter((other) => other !== group).flat();
    const [rival] = rivals.map((b) => ({ b, share: sharedWords(a, b) })).sort((one, other) => other.share - one.share);
    if (!rival) continue;
    const code = await disguise(a, pick(others).code, 0.3 + 0.7 * random(), random);
    pairs.push({ a, b: { code, language }, isClone: true }, { a, b: rival.b, isClone: false, type });
  }
  return pairs;
}

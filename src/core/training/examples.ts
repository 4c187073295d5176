import { range } from 'd3-array';
import { Label, type ListedPairs, Split } from '../datasets/dataset.ts';
import type { Subject } from '../detectors/detector.ts';
import { selectPairs } from '../evaluation/labelled-pairs.ts';
import type { Job } from '../job.ts';
import { DisjointSets } from '../pairs/disjoint-sets.ts';
import { seededRandom, shuffled } from '../random.ts';
import { readEach } from './reading.ts';
import type { Examples, Trainer, TrainingData } from './trainer.ts';

const HELD_OUT = 0.15;

export const selectExamples = (all: Examples, kept: readonly number[]) => selectPairs(all, Uint32Array.from(kept));

/**
 * Holds out whole families of clones, so that validation asks about functions that training never saw as clones.
 * Where a few families hold most of the pairs, it holds out pairs.
 */
function heldOutPairs({ a, b, label }: Examples, usable: readonly number[], size: number, seed: number): Set<number> {
  const families = new DisjointSets(size);
  for (const pair of usable) if (label[pair] === Label.clone) families.join(a[pair], b[pair]);
  const held = new Set<number>();
  for (const wanted of [Label.clone, Label.nonClone]) {
    const pairs = usable.filter((pair) => label[pair] === wanted);
    const quota = Math.min(pairs.length - 1, Math.ceil(pairs.length * HELD_OUT));
    const byFamily = new Map<number, number[]>();
    for (const pair of pairs) {
      const family = families.find(a[pair]);
      if (!byFamily.has(family)) byFamily.set(family, []);
      byFamily.get(family)?.push(pair);
    }
    const random = seededRandom(seed);
    let taken: number[] = [];
    for (const family of shuffled(byFamily.values(), random)) {
      if (family.length <= Math.max(1, quota / 2) && taken.length + family.length <= quota) taken.push(...family);
    }
    if (taken.length < quota / 2) taken = shuffled(pairs, random).slice(0, quota);
    for (const pair of taken) held.add(pair);
  }
  return held;
}

const isUsable = ({ split, label }: ListedPairs, pair: number) =>
  split[pair] !== Split.test && label[pair] !== Label.unknown;

/** Takes the label from each pair with a subject that the trainer cannot read, and counts those subjects. */
export async function readablePairs(subjects: readonly Subject[], pairs: ListedPairs, trainer: Trainer, job: Job) {
  const { a, b } = pairs;
  const paired = [...new Set(range(a.length).flatMap((pair) => (isUsable(pairs, pair) ? [a[pair], b[pair]] : [])))];
  const canRead = await readEach(paired, 'Checking the fragments', job, (at) => trainer.canRead(subjects[at]));
  const unread = new Set(paired.filter((_, at) => !canRead[at]));
  const label = pairs.label.map((given, pair) => (unread.has(a[pair]) || unread.has(b[pair]) ? Label.unknown : given));
  return { pairs: { ...pairs, label }, unread: unread.size };
}

/** Leaves out test pairs, and the subjects that only they hold. With `takesUnpaired`, keeps those in no pair at all. */
export function trainingData(all: readonly Subject[], pairs: ListedPairs, seed: number, takesUnpaired = false) {
  const usable = range(pairs.a.length).filter((pair) => isUsable(pairs, pair));
  const isKept = new Uint8Array(all.length).fill(takesUnpaired ? 1 : 0);
  for (const side of [pairs.a, pairs.b])
    for (const [pair, subject] of side.entries()) {
      if (pairs.split[pair] === Split.test) isKept[subject] = 0;
    }
  for (const pair of usable) isKept[pairs.a[pair]] = isKept[pairs.b[pair]] = 1;
  let count = 0;
  const indices = Uint32Array.from(isKept, (kept) => (kept ? count++ : 0));
  const renumbered = { ...pairs, a: pairs.a.map((at) => indices[at]), b: pairs.b.map((at) => indices[at]) };
  const held = heldOutPairs(renumbered, usable, count, seed);
  const part = (isHeld: boolean) =>
    selectExamples(
      renumbered,
      usable.filter((pair) => held.has(pair) === isHeld),
    );
  return {
    subjects: all.filter((_, index) => isKept[index]),
    training: part(false),
    validation: part(true),
  } satisfies TrainingData;
}

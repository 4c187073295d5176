import { join } from 'node:path';
import { range } from 'd3-array';
import { readInputs } from '../../src/cli/inputs.ts';
import { type ListedPairs, Split } from '../../src/core/datasets/dataset.ts';
import { importFiles } from '../../src/core/datasets/import.ts';
import { importOptionsSchema } from '../../src/core/datasets/options.ts';
import type { Subject } from '../../src/core/detectors/detector.ts';
import { subjectsOf } from '../../src/core/detectors/subjects.ts';
import type { Job } from '../../src/core/job.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import type { Services } from '../../src/core/services.ts';
import { ownPairs } from '../../src/core/training/own-pairs.ts';
import type { Ingredient } from './recipes.ts';

/** The training pairs of several sets as one, with no fragment that stands in none of them. */
export async function mixSets(folder: string, ingredients: readonly Ingredient[], services: Services, job: Job) {
  const subjects: Subject[] = [];
  const rows: { a: number; b: number; label: number; type: string }[] = [];
  for (const { set, withoutTypes = [], mostPairs } of ingredients) {
    const { dataset } = await importFiles(
      await readInputs(join(folder, set)),
      importOptionsSchema.parse({}),
      services,
      job,
    );
    const own = subjectsOf(dataset, new Map());
    const places = new Map<number, number>();
    const placeOf = (subject: number) => {
      if (!places.has(subject)) places.set(subject, subjects.push(own[subject]) - 1);
      return places.get(subject) as number;
    };
    const { a, b, label, split, type, typeNames } = ownPairs(dataset, []).pairs;
    const usable = range(a.length).filter(
      (at) => split[at] !== Split.test && !withoutTypes.includes(typeNames[type[at]]),
    );
    for (const at of mostPairs ? shuffled(usable, seededRandom(1)).slice(0, mostPairs) : usable) {
      rows.push({ a: placeOf(a[at]), b: placeOf(b[at]), label: label[at], type: typeNames[type[at]] });
    }
  }
  const typeNames = [...new Set(['', ...rows.map(({ type }) => type)])];
  const pairs: ListedPairs = {
    a: Uint32Array.from(rows, ({ a }) => a),
    b: Uint32Array.from(rows, ({ b }) => b),
    label: Int8Array.from(rows, ({ label }) => label),
    split: new Uint8Array(rows.length).fill(Split.train),
    type: Uint16Array.from(rows, ({ type }) => typeNames.indexOf(type)),
    typeNames,
  };
  return { subjects, pairs, trainedOn: ingredients.map(({ set }) => set).join(', ') };
}

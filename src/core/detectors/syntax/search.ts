import type { Job } from '../../job.ts';
import { reaches } from '../../pairs/survey.ts';
import type { PairSink } from '../detector.ts';
import { CosineIndex, frequenciesOf } from './cosine-index.ts';
import { cosineOfScore, type Profile, similarity } from './profile.ts';

/** The floor of a search, by the most steps that computing every pair would take. */
const FLOORS = [
  { steps: 1e9, floor: 0 },
  { steps: 4e9, floor: 0.5 },
  { steps: Infinity, floor: 0.7 },
];
/** Handing a pair on costs as much as this many multiplications. */
const STEPS_PER_PAIR = 20;
const PER_BREATH = 32;

function floorFor(size: number, frequencies: Int32Array): number {
  const steps = frequencies.reduce((sum, frequency) => sum + frequency ** 2, STEPS_PER_PAIR * size ** 2) / 2;
  return FLOORS.find((tier) => steps <= tier.steps)?.floor ?? 0;
}

export interface Search {
  readonly profiles: readonly Profile[];
  readonly featureCount: number;
  /** Chosen by the size of the work, unless given. */
  readonly floor?: number;
}

/** Gives the sink exactly the pairs from the floor up, and resolves to that floor. */
export async function searchPairs(
  search: Search,
  subjects: Uint32Array,
  firstNew: number,
  sink: PairSink,
  job: Job,
): Promise<number> {
  const given = Array.from(subjects, (subject) => search.profiles[subject]);
  const frequencies = frequenciesOf(given, search.featureCount);
  const floor = search.floor ?? floorFor(given.length, frequencies);
  const oldCount = subjects.filter((subject) => subject < firstNew).length;
  const index = new CosineIndex(given, frequencies, cosineOfScore(floor), oldCount);
  const ordered = index.order.map((at) => subjects[at]);
  const profiles = Array.from(index.order, (at) => given[at]);
  const [others, scores] = [new Uint32Array(given.length), new Float32Array(given.length)];
  const byShape = new Map<number, number[]>();

  function searchRow(place: number, sameShape: readonly number[]): void {
    const profile = profiles[place];
    const found = index.probe(place);
    let count = 0;
    for (let at = 0; at < found.length; at++) {
      const other = found[at];
      if (floor > 0 && profiles[other].shapeKey === profile.shapeKey) continue;
      others[count] = ordered[other];
      scores[count] = similarity(profile, profiles[other], index.cosines[other]);
      if (reaches(scores[count], floor)) count++;
    }
    // A type-2 clone can reach the floor with a cosine that does not.
    for (const other of floor > 0 ? sameShape : []) {
      if (similarity(profile, profiles[other], index.most(other)) < floor) continue;
      others[count] = ordered[other];
      scores[count] = similarity(profile, profiles[other], index.exactly(other));
      if (reaches(scores[count], floor)) count++;
    }
    sink.addRow(ordered[place], others.subarray(0, count), scores.subarray(0, count));
  }

  for (const [place, { shapeKey }] of profiles.entries()) {
    const sameShape = byShape.get(shapeKey) ?? [];
    byShape.set(shapeKey, sameShape);
    if (place >= oldCount) searchRow(place, sameShape);
    sameShape.push(place);
    if (place % PER_BREATH > 0) continue;
    job.report({ stage: 'Comparing syntax', done: place, total: profiles.length });
    await job.breathe();
  }
  return floor;
}

import fc from 'fast-check';
import { Catalogue } from '../../../src/core/explore/catalogue.ts';
import { Sieve } from '../../../src/core/explore/sieve.ts';
import { createJob } from '../../../src/core/job.ts';
import { surveyAllPairs } from '../../../src/core/pairs/all-pairs.ts';

/** Scores fragments by how near their places on a line are. It gives no pair under `floor`, and none for a place of -1. */
export function lineScorer(places, floor = 0) {
  const scoreOf = (a, b) => Math.fround(1 - Math.abs(places[a] - places[b]) / 20);
  const scorer = {
    scoreOf,
    computed: 0,
    abstention: (subject) => (places[subject] < 0 ? 'It has no place.' : undefined),
    twinKey: (subject) => places[subject],
    async search(subjects, firstNew, sink) {
      for (const b of subjects.filter((subject) => subject >= firstNew)) {
        for (const a of subjects.filter((subject) => subject < b)) {
          scorer.computed++;
          if (scoreOf(a, b) >= floor) sink.add(a, b, scoreOf(a, b));
        }
      }
      return floor;
    },
  };
  return scorer;
}

export async function studyOf(rows, filter = {}, floor = 0) {
  const fragments = rows.map(({ folder = 'x', language = 'java', lines = 1, group }, at) => {
    return { id: `${folder}/${at}`, code: 'line\n'.repeat(lines), language, group };
  });
  const catalogue = new Catalogue({ unit: 'function', files: [], fragments });
  const scorer = lineScorer(
    rows.map(({ place }) => place),
    floor,
  );
  const survey = await surveyAllPairs(scorer, rows.length, createJob());
  return { catalogue, scorer, survey, sieve: new Sieve(catalogue, filter) };
}

export const anyRows = fc.array(
  fc.record({
    place: fc.integer({ min: -1, max: 20 }),
    folder: fc.constantFrom('x', 'y', 'z'),
    language: fc.constantFrom('java', 'go'),
    lines: fc.integer({ min: 1, max: 5 }),
  }),
  { minLength: 2, maxLength: 30, size: 'max' },
);

/** As "a,b", in order. */
export const namesOf = ({ a, b }, count = a.length) =>
  Array.from(a.subarray(0, count), (first, at) => `${first},${b[at]}`);

import { UMAP } from 'umap-js';
import type { Job } from '../job.ts';
import { DisjointSets } from '../pairs/disjoint-sets.ts';
import { NEIGHBOURS } from '../pairs/nearest-neighbours.ts';
import { reaches, type Survey } from '../pairs/survey.ts';
import { seededRandom } from '../random.ts';

/** umap-js keeps its graph in maps keyed by strings, which past this many points take seconds and hundreds of MB. */
const MOST_POINTS = 6000;
const EPOCHS = 250;
/** Where a point's neighbours are all at distance 0, umap-js reads every distance of every point again. */
const LEAST_DISTANCE = 1e-3;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The fragments that share one point of the layout: equal ones, and in a large study the closest few. */
function bundlesOf({ size, pairs, forest }: Survey): number[][] {
  const sets = new DisjointSets(size);
  const isPaired = new Uint8Array(size);
  let count = 0;
  for (let edge = 0; edge < forest.a.length; edge++) {
    for (const fragment of [forest.a[edge], forest.b[edge]]) {
      count += 1 - isPaired[fragment];
      isPaired[fragment] = 1;
    }
    if (reaches(forest.score[edge], 1) && sets.join(forest.a[edge], forest.b[edge])) count--;
  }
  // Heavy-edge coarsening (Karypis and Kumar, 1998), with a cap that keeps one bundle from taking in a whole cluster.
  for (let cap = 2; count > MOST_POINTS && cap <= 256; cap *= 2) {
    for (let rank = 0; rank < pairs.a.length && count > MOST_POINTS; rank++) {
      const [a, b] = [pairs.a[rank], pairs.b[rank]];
      if (sets.sizeOf(a) + sets.sizeOf(b) <= cap && sets.join(a, b)) count--;
    }
  }
  const bundles = new Map<number, number[]>();
  for (let fragment = 0; fragment < size; fragment++) {
    if (!isPaired[fragment]) continue;
    if (!bundles.has(sets.find(fragment))) bundles.set(sets.find(fragment), []);
    bundles.get(sets.find(fragment))?.push(fragment);
  }
  return [...bundles.values()];
}

/** Each bundle's nearest ones in the form that UMAP takes: itself first, and -1 where it has too few. */
function neighboursOf(bundles: readonly number[][], { size, pairs, forest }: Survey, count: number) {
  const bundleOf = new Uint32Array(size);
  for (const [bundle, members] of bundles.entries()) for (const member of members) bundleOf[member] = bundle;
  const indices = bundles.map((_, bundle) => [bundle]);
  const distances = bundles.map(() => [0]);
  const offer = (bundle: number, other: number, score: number) => {
    if (indices[bundle].length === count || indices[bundle].includes(other)) return;
    indices[bundle].push(other);
    distances[bundle].push(Math.max(1 - score, LEAST_DISTANCE));
  };
  for (const { a, b, score } of [pairs, forest]) {
    for (let at = 0; at < a.length; at++) {
      offer(bundleOf[a[at]], bundleOf[b[at]], score[at]);
      offer(bundleOf[b[at]], bundleOf[a[at]], score[at]);
    }
  }
  return {
    indices: indices.map((row) => Array.from({ length: count }, (_, at) => row[at] ?? -1)),
    distances: distances.map((row) => Array.from({ length: count }, (_, at) => row[at] ?? 2)),
  };
}

async function layOut(bundles: readonly number[][], survey: Survey, job: Job): Promise<number[][]> {
  if (bundles.length < 4) return bundles.map((_, index) => [index, index % 2]);
  const nNeighbors = Math.min(NEIGHBOURS, Math.max(3, Math.floor(bundles.length / 3)));
  const { indices, distances } = neighboursOf(bundles, survey, nNeighbors);
  // A few large dots need more room than thousands of small ones.
  const minDist = bundles.length < 500 ? 0.8 : 0.25;
  const umap = new UMAP({ nNeighbors, minDist, nEpochs: EPOCHS, random: seededRandom(1) });
  umap.setPrecomputedKNN(indices, distances);
  await job.breathe();
  // With the neighbours given, it reads only how many points there are.
  umap.initializeFit(indices);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    job.report({ stage: 'Placing the fragments', done: epoch, total: EPOCHS });
    await job.breathe();
    umap.step();
  }
  return umap.getEmbedding();
}

/**
 * x and y of each fragment in turn, by UMAP (McInnes, Healy and Melville, 2018) on the survey's nearest neighbours.
 * NaN for a fragment that is in no pair. The same survey always gives the same map.
 */
export async function mapOf(survey: Survey, job: Job): Promise<Float32Array> {
  const bundles = bundlesOf(survey);
  const centres = await layOut(bundles, survey, job);
  const points = new Float32Array(2 * survey.size).fill(Number.NaN);
  const spacing = Math.min(0.25, 2 / Math.sqrt(survey.size));
  for (const [bundle, members] of bundles.entries()) {
    // A bundle's members spiral around its point like seeds in a sunflower, so that each can be seen and picked.
    for (const [turn, member] of members.entries()) {
      const radius = spacing * Math.sqrt(turn);
      points[2 * member] = centres[bundle][0] + radius * Math.cos(turn * GOLDEN_ANGLE + bundle);
      points[2 * member + 1] = centres[bundle][1] + radius * Math.sin(turn * GOLDEN_ANGLE + bundle);
    }
  }
  return points;
}

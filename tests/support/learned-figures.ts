// The figures of the model cards, from what `npm run -s score` prints. Thresholds come from training pairs alone.
import { score } from './score-command.ts';
import { sharedPath, sharedRows } from './shared-data.ts';

/** The share of BigCloneBench that each type makes up. */
const BCB_SHARES = { T1: 0.005, T2: 0.001, ST3: 0.002, MT3: 0.01, T4: 0.982 };

async function scored(set, args) {
  const { code, stdout, stderr } = await score(sharedPath(set), ...args);
  if (code !== 0) throw new Error(stderr);
  const scores = stdout.trim().split('\n').slice(1);
  const pairs = sharedRows(set).pairs.map(({ label, ...pair }, at) => ({
    ...pair,
    isClone: label === '1',
    score: Number(scores[at].split(',')[2]),
  }));
  return (split, holds) => pairs.filter((pair) => pair.split === split && holds(pair));
}

function counts(pairs, threshold) {
  const cells = { tp: 0, fn: 0, fp: 0, tn: 0 };
  for (const pair of pairs)
    cells[pair.score >= threshold ? (pair.isClone ? 'tp' : 'fp') : pair.isClone ? 'fn' : 'tn']++;
  return cells;
}

const accuracy = ({ tp, fn, fp, tn }) => (tp / (tp + fn) + tn / (tn + fp)) / 2;
const f1 = ({ tp, fn, fp }) => (2 * tp) / (2 * tp + fn + fp);

function bestThreshold(pairs) {
  const tried = pairs.map(({ score: threshold }) => ({ threshold, accuracy: accuracy(counts(pairs, threshold)) }));
  return tried.reduce((best, next) => (next.accuracy > best.accuracy ? next : best)).threshold;
}

/** F1 on the test pairs: over T1 to MT3, by type, and weighted by the types' shares. */
export async function bcbFigures(...args) {
  const pairs = await scored('bcb', args);
  const isSound = ({ type }) => type !== 'T4';
  const threshold = bestThreshold(pairs('train', isSound));
  const byType = Object.keys(BCB_SHARES).map((wanted) => [
    wanted,
    f1(
      counts(
        pairs('test', ({ type, isClone }) => type === wanted || !isClone),
        threshold,
      ),
    ),
  ]);
  const weighted = byType.reduce((sum, [type, value]) => sum + BCB_SHARES[type] * value, 0);
  return { sound: f1(counts(pairs('test', isSound), threshold)), ...Object.fromEntries(byType), weighted };
}

/** Accuracy on the test pairs, of equivalent ones against each other kind. */
export async function fempFigures(...args) {
  const pairs = await scored('femp', args);
  const against = (kind) => {
    const holds = ({ type, isClone }) => isClone || type === kind;
    return accuracy(counts(pairs('test', holds), bestThreshold(pairs('train', holds))));
  };
  return { similar: against('similar'), unrelated: against('unrelated') };
}

/** Three points under study A's figures. */
export const FEMP_TARGETS = {
  astnn: { similar: 0.615, unrelated: 0.745 },
  infercode: { similar: 0.575, unrelated: 0.725 },
};

import { differenceOf, isStalled } from '../../src/core/behaviour/difference.ts';
import { showInput } from '../../src/core/behaviour/notation.ts';
import { smallestWitness } from '../../src/core/detectors/behaviour/evidence.ts';
import { detectorEntry } from '../../src/core/detectors/registry.ts';
import { chooseThreshold } from '../../src/core/training/threshold.ts';
import { runOnJvm } from '../../tests/support/jvm/oracle.ts';
import { sharedRows } from '../../tests/support/shared-data.ts';
import { examinePair } from './examine.ts';
import { countOf, shareRow } from './rows.ts';

const HANG_MS = 2000;

/** The split's pairs, each with its score and, where asked, the witness that Compare would show. */
export async function examined(split, wantsWitnesses) {
  const { fragments, pairs } = sharedRows('femp');
  const byId = new Map(fragments.map((fragment) => [fragment.id, fragment]));
  const results = [];
  for (const pair of pairs.filter((each) => each.split === split)) {
    const examination = await examinePair(byId.get(pair.a), byId.get(pair.b));
    const { verdict, duel, sides } = examination ?? {};
    const trial = wantsWitnesses && verdict?.witness && (await smallestWitness(examination, verdict.witness));
    results.push({ ...pair, score: verdict?.score ?? Number.NaN, found: trial && { trial, duel, sides } });
  }
  return results;
}

export async function witnessRows(pairs) {
  const found = pairs.flatMap((pair) => pair.found || []);
  const jobs = found.flatMap(({ trial, duel, sides }) =>
    sides.map(({ code }, at) => ({ code, entry: duel.programs[at].entry, inputs: [duel.converters[at](trial.input)] })),
  );
  const outcomes = (await runOnJvm(jobs, HANG_MS)).flat();
  const failed = found.filter(({ trial: { input, difference }, duel }, at) => {
    const [a, b] = outcomes.slice(2 * at, 2 * at + 2);
    return difference === 'stopping' ? !isStalled(a, b) : differenceOf(input, a, b, duel.rules) !== difference;
  });
  for (const { trial, sides } of failed)
    console.warn(`Not on the JVM: ${sides[0].id}, ${trial.difference}, ${showInput(trial.input, [])}`);
  const known = pairs.filter(({ witness }) => witness);
  return [
    shareRow(
      'femp test: pairs with a known difference that get a witness',
      countOf(known, (pair) => pair.found),
      known.length,
      92,
    ),
    shareRow(
      'femp test: witnesses that show the same difference on the JVM',
      found.length - failed.length,
      found.length,
      100,
    ),
  ];
}

/** An abstention counts as "not a clone". Train has more clones than others, so the others are repeated to match. */
export function accuracyRows(train, test) {
  return ['similar', 'unrelated'].flatMap((negative) => {
    const [clones, others] = ['equivalent', negative].map((kind) => train.filter(({ type }) => type === kind));
    const balanced = clones.flatMap((clone, at) => [clone, others[at % others.length]]);
    const { threshold } = chooseThreshold(
      Int8Array.from(balanced, ({ label }) => label),
      Float32Array.from(balanced, ({ score }) => score),
    );
    const pairs = test.filter(({ type }) => type === 'equivalent' || type === negative);
    return [
      ['from train', threshold],
      ['shipped', detectorEntry('behaviour').threshold],
    ].map(([source, at]) =>
      shareRow(
        `femp test: equivalent against ${negative}, at ${at} (${source})`,
        countOf(pairs, ({ score, label }) => score >= at === (label === '1')),
        pairs.length,
      ),
    );
  });
}

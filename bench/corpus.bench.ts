// The corpus detector on whole sets, at the threshold that is best on the scored pairs, which flatters it.

import { Analysis } from '../src/core/detectors/analysis.ts';
import { detectorEntry } from '../src/core/detectors/registry.ts';
import { detectorSettingsSchema } from '../src/core/detectors/settings.ts';
import { bestThreshold, confusionAt, curveOf } from '../src/core/evaluation/curves.ts';
import { labelledPairs } from '../src/core/evaluation/labelled-pairs.ts';
import { METRICS } from '../src/core/evaluation/metrics.ts';
import { createJob } from '../src/core/job.ts';
import { hasSharedData, sharedRows } from '../tests/support/shared-data.ts';
import { NO_DATA } from './support/rows.ts';

const TARGETS = { gcj: 0.7, codenet: 0.83, atcoder: 0.65 };
const AT_ONE_THRESHOLD = 0.6;

async function prepare(fragments) {
  const subjects = fragments.map(({ code, language }) => ({ code, language }));
  const setting = { settings: detectorSettingsSchema.parse({}), template: [], services: {} };
  const start = performance.now();
  const scorer = await new Analysis(subjects, setting).scorer('corpus', createJob());
  return { scorer, seconds: (performance.now() - start) / 1000 };
}

function pairsOf(fragments, listed) {
  if (listed.length === 0) return labelledPairs({ fragments }, []);
  const places = new Map(fragments.map(({ id }, place) => [id, place]));
  const column = (name) => Uint32Array.from(listed, (pair) => places.get(pair[name]));
  return { a: column('a'), b: column('b'), label: listed.map(({ label }) => Number(label)) };
}

export default async function corpusBench() {
  if (!hasSharedData) return [NO_DATA];
  const { threshold } = detectorEntry('corpus');
  const rows = [];
  for (const [name, least] of Object.entries(TARGETS)) {
    const set = sharedRows(name);
    const fragments = set.fragments.filter(({ language }) => language === 'java');
    const pairs = pairsOf(fragments, set.pairs);
    const curve = curveOf(pairs.label, await (await prepare(fragments)).scorer.score(pairs, createJob()));
    for (const [how, from, target] of [
      ['the best threshold', bestThreshold(curve, 'mcc'), least],
      ['the default threshold', threshold, AT_ONE_THRESHOLD],
    ]) {
      const mcc = METRICS.mcc(confusionAt(curve, from));
      const measure = `MCC on ${name}'s Java, at ${how} (${from.toFixed(2)})`;
      rows.push({ measure, ours: mcc.toFixed(3), target: String(target), met: mcc >= target });
    }
  }
  const many = ['femp-candidates', 'bcb', 'gcj', 'atcoder'].flatMap((name) => sharedRows(name).fragments);
  const [tenth, all] = [await prepare(many.filter((_, at) => at % 10 === 0)), await prepare(many)];
  rows.push({
    measure: `Learning from ${many.length.toLocaleString('en')} fragments, in Node`,
    ours: `${all.seconds.toFixed(1)} s`,
    baseline: `a tenth: ${tenth.seconds.toFixed(1)} s`,
    ratio: all.seconds / tenth.seconds,
  });
  return rows;
}

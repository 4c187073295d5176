import { nodePlatform } from '../../../src/cli/behaviour.ts';
import { Sandbox } from '../../../src/core/behaviour/sandbox/sandbox.ts';
import { memoryCache } from '../../../src/core/cache.ts';
import { behaviourDetector } from '../../../src/core/detectors/behaviour/detector.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';

export const sandbox = new Sandbox(nodePlatform);

const subjectIn = (language) => (code) => ({ language, code });
export const [java, python, js, ts] = ['java', 'python', 'javascript', 'typescript'].map(subjectIn);

export const contextWith = (settings = {}) => ({
  settings: detectorSettingsSchema.parse(settings),
  services: { sandbox, cache: memoryCache() },
});

export const prepare = (subjects, settings = {}) =>
  behaviourDetector.prepare(subjects, contextWith(settings), createJob());

/** The detector's score and evidence for one pair, or its reason for abstaining. */
export async function examine(a, b, settings = {}) {
  const scorer = await prepare([a, b], settings);
  const abstention = scorer.abstention(0) ?? scorer.abstention(1);
  const [score] = await scorer.score({ a: Uint32Array.of(0), b: Uint32Array.of(1) }, createJob());
  if (abstention) return { score, kind: 'unknown', reason: abstention };
  const evidence = await scorer.evidence(0, 1, createJob());
  return { score, ...evidence, ...evidence.result };
}

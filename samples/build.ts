import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readInputs } from '../src/cli/inputs.ts';
import type { Cache } from '../src/core/cache.ts';
import type { Fragment } from '../src/core/datasets/dataset.ts';
import { importFiles } from '../src/core/datasets/import.ts';
import { importOptionsSchema } from '../src/core/datasets/options.ts';
import { stemOf } from '../src/core/datasets/paths.ts';
import { Analysis } from '../src/core/detectors/analysis.ts';
import { subjectsOf } from '../src/core/detectors/subjects.ts';
import type { Embedding } from '../src/core/embedding/encode-texts.ts';
import type { Job } from '../src/core/job.ts';
import { type ExplanationRecord, explanationKey } from '../src/core/llm/explanation.ts';
import { surveyAllPairs } from '../src/core/pairs/all-pairs.ts';
import type { Services } from '../src/core/services.ts';
import type { StudyContent } from '../src/storage/content-parts.ts';
import type { PortableStudy } from '../src/storage/study-file/format.ts';
import { studySettingsSchema } from '../src/storage/study-settings.ts';

const ORIGIN = 'A model wrote these functions and their explanations, and labelled the pairs.';

const pathOf = (name: string) => join(import.meta.dirname, name);

/** pairs.csv and explanations.json name a function as `File.function`, which survives an edit that moves it. */
const shortName = ({ id, name }: Fragment) => `${stemOf(id.split(':')[0])}.${name}`;

async function readContent(services: Services, job: Job): Promise<StudyContent> {
  const options = importOptionsSchema.parse({ unit: 'function' });
  const sources = await readInputs(pathOf('code'));
  const { fragments } = (await importFiles(sources, options, services, job)).dataset;
  const ids = new Map(fragments.map((fragment) => [shortName(fragment), fragment.id]));
  const pairs = readFileSync(pathOf('pairs.csv'), 'utf8').replace(/\w+\.\w+/g, (name) => ids.get(name) ?? name);
  const inputs = [...sources, { path: 'pairs.csv', blob: new Blob([pairs]) }];
  const { dataset, report } = await importFiles(inputs, options, services, job);
  if (report.problems.length > 0) throw new Error(`pairs.csv: ${report.problems[0].message}`);
  return { dataset, options, report: { ...report, notes: [ORIGIN, ...report.notes] } };
}

function readExplanations(fragments: readonly Fragment[]): Map<string, ExplanationRecord> {
  const texts: Record<string, string> = JSON.parse(readFileSync(pathOf('explanations.json'), 'utf8'));
  return new Map(
    fragments.map((fragment) => {
      const text = texts[shortName(fragment)];
      if (!text) throw new Error(`explanations.json has nothing for ${shortName(fragment)}.`);
      return [explanationKey(fragment.code), { status: 'done', text, source: { kind: 'sample' } }];
    }),
  );
}

/** The sample as a study, with the vectors of both embedding detectors fresh from the model, and all pairs by `surveyed`. */
export async function buildSample(
  services: Services,
  job: Job,
  surveyed: readonly string[] = [],
): Promise<PortableStudy> {
  const content = await readContent(services, job);
  const explanations = readExplanations(content.dataset.fragments);
  const settings = studySettingsSchema.parse({ view: { detector: 'explain' } });
  const vectors = new Map<string, Embedding>();
  const cache: Cache = {
    getMany: async (keys) => keys.map(() => undefined),
    async putMany(entries) {
      for (const [key, value] of entries) vectors.set(key, value as Embedding);
    },
  };
  const setting = { settings: settings.detectors, template: [], services: { ...services, cache } };
  const analysis = new Analysis(subjectsOf(content.dataset, explanations), setting);
  for (const detector of ['explain', 'code-embedding']) await analysis.scorer(detector, job);
  const embedded = [...vectors].sort(([a], [b]) => (a < b ? -1 : 1));
  const results = [];
  for (const detector of surveyed) {
    const value = await surveyAllPairs(await analysis.scorer(detector, job), analysis.subjects.length, job);
    results.push({ name: `survey/${detector}`, key: await analysis.resultKey(detector), value });
  }
  return {
    name: 'Sample (model-labelled)',
    createdAt: Date.UTC(2027, 0),
    settings,
    content,
    explanations: Array.from(explanations, ([key, record]) => ({ key, record })),
    vectors: embedded,
    marks: [],
    results,
    weights: [],
    outside: [],
  };
}

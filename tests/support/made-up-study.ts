import { readFileSync } from 'node:fs';
import { contentKey } from '../../src/core/cache.ts';
import { importOptionsSchema } from '../../src/core/datasets/options.ts';
import { importReportSchema } from '../../src/core/datasets/report.ts';
import { createJob } from '../../src/core/job.ts';
import { explanationKey } from '../../src/core/llm/explanation.ts';
import { PairCollector } from '../../src/core/pairs/collector.ts';
import { seededRandom } from '../../src/core/random.ts';
import { modelFromFile } from '../../src/core/training/model.ts';
import { readStudyFile } from '../../src/storage/study-file/read.ts';
import { writeStudyFile } from '../../src/storage/study-file/write.ts';
import { studySettingsSchema } from '../../src/storage/study-settings.ts';

function survey(size) {
  const collector = new PairCollector(size);
  for (let at = 1; at < size; at++) collector.add(at - 1, at, at / size);
  const rest = { exactFrom: null, foldedInto: new Int32Array(size).fill(-1), abstaining: new Uint32Array(), notes: [] };
  return { size, ...collector.finish(), ...rest };
}

/** A study with something in every part. Its vectors and results are under keys that no detector asks for. */
export function madeUpStudy(size, name = 'Made up') {
  const random = seededRandom(size);
  const codes = Array.from({ length: size }, (_, at) => `int add${at}(int x) {\n  return x + ${at}; // 足す 🙂\n}`);
  const files = codes.map((code, at) => ({ path: `src/${at}.java`, text: `class A {\n${code}\n}`, language: 'java' }));
  const fragments = codes.map((code, file) => {
    return { id: `f${file}`, code, language: 'java', origins: [{ file, start: 10, end: 10 + code.length, line: 2 }] };
  });
  const pairs = {
    a: Uint32Array.of(0, 0),
    b: Uint32Array.of(1, size - 1),
    label: Int8Array.of(1, -1),
    split: Uint8Array.of(1, 2),
    type: Uint16Array.of(1, 0),
    typeNames: ['', 'T2'],
  };
  const source = { kind: 'llm', host: 'llm.test', model: 'small', prompt: 'result v1' };
  return {
    name,
    createdAt: Date.UTC(2027, 0),
    settings: studySettingsSchema.parse({ view: { thresholds: { explain: 0.5 } } }),
    content: {
      dataset: { unit: 'function', files, fragments, pairs, template: [{ ...files[0], original: 'before' }] },
      options: importOptionsSchema.parse({}),
      report: importReportSchema.parse({}),
    },
    explanations: codes.map((code, at) => {
      return { key: explanationKey(code), record: { status: 'done', text: `The method adds ${at}.`, source } };
    }),
    marks: [{ a: 'f0', b: 'f1', clone: false }],
    outside: [
      {
        name: 'tool',
        ids: ['f0', 'f1'],
        a: Uint32Array.of(0),
        b: Uint32Array.of(1),
        score: Float32Array.of(7),
        notes: [],
      },
    ],
    results: [
      { name: 'labelled/made-up', key: 'k', value: Float32Array.of(0.5, Number.NaN) },
      { name: 'survey/made-up', key: 'k', value: survey(size) },
    ],
    vectors: codes.map((code) => [
      contentKey('made up', code),
      { vector: Float32Array.from({ length: 384 }, () => random() / 10), pieces: 1, readable: true },
    ]),
    weights: [{ name: 'First', ...modelFromFile(new Uint8Array(readFileSync('models/cclearner.safetensors'))) }],
  };
}

export const readUpload = ({ name, buffer }) => readStudyFile({ path: name, blob: new Blob([buffer]) }, createJob());

/** In the form that Playwright's setInputFiles takes. */
export async function asUpload(study) {
  const buffer = Buffer.from(await (await writeStudyFile(study, createJob())).arrayBuffer());
  return { name: `${study.name}.clonescope`, mimeType: 'application/octet-stream', buffer };
}

import { openAsBlob, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildSample } from '../../../samples/build.ts';
import { nodeServices } from '../../../src/cli/services.ts';
import { Split } from '../../../src/core/datasets/dataset.ts';
import { cosine } from '../../../src/core/embedding/cosines.ts';
import { createJob } from '../../../src/core/job.ts';
import { explanationKey } from '../../../src/core/llm/explanation.ts';
import { maskExplanation } from '../../../src/core/llm/mask.ts';
import { readStudyFile } from '../../../src/storage/study-file/read.ts';
import { asUpload } from '../../support/made-up-study.ts';
import { score } from '../../support/score-command.ts';
import { scratchFolder } from '../../support/scratch.ts';

const PATH = 'samples/sample.clonescope';
const shipped = await readStudyFile({ path: PATH, blob: await openAsBlob(PATH) }, createJob());
const { fragments, pairs } = shipped.content.dataset;

test('the shipped file is what `npm run sample` makes of the sources and the real model', async () => {
  const fresh = await buildSample(nodeServices(), createJob());
  const lasting = ({ content, explanations, name }) => [content.dataset, explanations, name];
  expect(lasting(shipped)).toEqual(lasting(fresh));
  expect(shipped.vectors.map(([key]) => key)).toEqual(fresh.vectors.map(([key]) => key));
  for (const [at, [, { vector }]] of fresh.vectors.entries()) {
    expect(cosine(vector, 0, shipped.vectors[at][1].vector, 0, vector.length)).toBeGreaterThan(0.9999);
  }
});

test('each split has every type of pair, and no function is in both', () => {
  const inSplit = (split) => [...pairs.a.keys()].filter((at) => pairs.split[at] === split);
  const [train, test] = [Split.train, Split.test].map(inSplit);
  for (const some of [train, test]) {
    const types = new Set(some.map((at) => pairs.typeNames[pairs.type[at]]));
    expect([...types].sort()).toEqual(['T1', 'T2', 'T3', 'T4', 'similar', 'unrelated']);
  }
  const [trained, tested] = [train, test].map((some) => new Set(some.flatMap((at) => [pairs.a[at], pairs.b[at]])));
  expect([...trained].filter((fragment) => tested.has(fragment))).toEqual([]);
  expect(trained.size + tested.size).toBe(fragments.length);
});

test('each explanation quotes only variables of its own function', async () => {
  for (const { code, language } of fragments) {
    const { text } = shipped.explanations.find(({ key }) => key === explanationKey(code)).record;
    expect(await maskExplanation(text, code, language)).toMatch(/^The method returns [^']*\$VAR[^']*\.$/);
  }
});

test('the score command takes a study file, with its vectors, and downloads no model that the file names', async () => {
  const folder = scratchFolder();
  const save = async (study) => {
    writeFileSync(join(folder, 'Study.CLONESCOPE'), (await asUpload(study)).buffer);
    return join(folder, 'Study.CLONESCOPE');
  };
  const alike = shipped.vectors.map(([key]) => [key, shipped.vectors[0][1]]);
  const { stdout } = await score(await save({ ...shipped, vectors: alike }), '--detector', 'explain');
  const rows = Array.from(pairs.a, (a, at) => `${fragments[a].id},${fragments[pairs.b[at]].id},1`);
  expect(stdout.trim().split('\n')).toEqual(['a,b,score', ...rows]);

  const settings = { ...shipped.settings, detectors: { embeddingModel: folder } };
  const refused = await score(await save({ ...shipped, settings }), '--detector', 'explain');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('name it with --embedding-model') });
});

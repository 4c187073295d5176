import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { defaultModelBytes, dot, hubAnswer, vectorsOf } from '../support/embedding.ts';
import { goTo } from '../support/stored.ts';

// The flag gives Chromium its software WebGPU adapter, which the app uses only when told to.
const app = appUnderTest({ args: ['--enable-unsafe-webgpu'], isolated: false });
const modelBytes = await defaultModelBytes();

// In no programming language, so that the other detectors stay idle.
const PAIR = ['add the numbers', 'sum the values'];
const SITE_GRAPH = '**/sub-path/models/**/*.onnx';

async function compare(page, [left, right]) {
  await goTo(page, 'Home');
  await page.getByLabel('Function A').fill(left);
  await page.getByLabel('Function B').fill(right);
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await page.getByRole('tab', { name: 'Code embedding' }).click();
}

const shownScore = async (page) =>
  Number(await page.getByRole('tab', { name: 'Code embedding' }).locator('.score').textContent());

async function storedVectors(page) {
  const vectors = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('clonescope'));
    const values = await done(database.transaction('cache').objectStore('cache').getAll());
    database.close();
    return values.filter(({ vector }) => vector).map(({ vector }) => [...vector]);
  });
  return vectors.map((vector) => Float32Array.from(vector));
}

test("scores on WASM with Node's very vectors, and needs no model once they are stored", async () => {
  const page = await app.open();
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await compare(page, PAIR);
  await page.getByText('(int8) on WASM with 1 thread.').waitFor();
  const inNode = await vectorsOf(PAIR);
  expect(await shownScore(page)).toBeCloseTo(dot(...inNode), 3);
  expect(await storedVectors(page)).toEqual(expect.arrayContaining(inNode));
  expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(app.url))).toEqual([]);

  requests.length = 0;
  await page.reload();
  await page.getByText('Stored vectors, made by').waitFor();
  expect(requests.filter((url) => /\.onnx|ort-wasm.*\.wasm/.test(url))).toEqual([]);
});

test("WebGPU gives WASM's vectors, and a lost device moves the run to WASM", async () => {
  const page = await app.open('settings');
  await page.getByText(/Embedding runs on WASM with \d/).waitFor();
  await page.getByLabel('Back end').selectOption('webgpu');
  await page.getByText('Embedding runs on WebGPU.').waitFor();
  await compare(page, PAIR);
  // The software adapter compiles each shader on the CPU.
  await page.getByText('(float32) on WebGPU.').waitFor({ timeout: 150_000 });
  const closest = (vectors, wanted) => Math.max(...vectors.map((vector) => dot(vector, wanted)));
  const onGpu = await storedVectors(page);
  for (const vector of await vectorsOf(PAIR, 'float32')) expect(closest(onGpu, vector)).toBeGreaterThan(0.99999);
  for (const vector of await vectorsOf(PAIR, 'int8')) expect(closest(onGpu, vector)).toBeGreaterThan(0.99);

  const loseDevice = () => {
    const { createCommandEncoder } = GPUDevice.prototype;
    GPUDevice.prototype.createCommandEncoder = function (...options) {
      this.destroy();
      return createCommandEncoder.apply(this, options);
    };
  };
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(loseDevice)));
  const halfNew = [PAIR[0], 'count the words'];
  await compare(page, halfNew);
  await page.getByText('(float32) on WASM with 1 thread, after the GPU failed.').waitFor();
  expect(await shownScore(page)).toBeCloseTo(dot(...(await vectorsOf(halfNew, 'float32'))), 3);
});

test('a cut-off model is named as such, and a site without it takes it from a folder', async () => {
  const page = await app.open();
  const graph = modelBytes['onnx/model_quantized.onnx'];
  await page.context().route(SITE_GRAPH, (route) => route.fulfill({ body: graph.subarray(0, 1000) }));
  await compare(page, PAIR);
  await page
    .getByRole('tabpanel')
    .getByText(/was cut off after 1,000 of 22,972,370 bytes/)
    .waitFor();
  await page.context().route(SITE_GRAPH, (route) => route.fulfill({ status: 404 }));
  await page.getByRole('tabpanel').getByRole('button', { name: 'Try again' }).click();
  await page
    .getByRole('tabpanel')
    .getByText(/is not in this browser\. Download it, or load it from a folder/)
    .waitFor();

  const folder = mkdtempSync(join(tmpdir(), 'clonescope-model-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(modelBytes)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  await goTo(page, 'Settings');
  await page.getByRole('button', { name: 'Download 23.7 MB' }).waitFor();
  await page.locator('input[aria-label="Load an embedding model from a folder"]').setInputFiles(folder);
  await page.getByText('23.7 MB, stored in this browser').waitFor();
  await compare(page, PAIR);
  expect(await shownScore(page)).toBeCloseTo(dot(...(await vectorsOf(PAIR))), 3);
});

test('another model is downloaded at the press of its button, and never because a study names it', async () => {
  const page = await app.open('settings');
  const models = {
    'me/first-token': { files: { ...modelBytes, '1_Pooling/config.json': '{"pooling_mode_cls_token":true}' } },
  };
  const asked = [];
  await page.context().route('https://huggingface.co/**', (route) => {
    const { pathname } = new URL(route.request().url());
    asked.push(pathname);
    return route.fulfill({ ...hubAnswer(models, pathname), headers: { 'access-control-allow-origin': '*' } });
  });
  const other = page.locator('.other-model');
  await other.getByLabel('Another Hugging Face model').fill('me/first-token');
  await other.getByRole('button', { name: 'Look up size' }).click();
  const download = other.getByRole('button', { name: 'Download 23.7 MB' });
  await download.waitFor();
  expect(asked.filter((path) => !path.startsWith('/api/'))).toEqual([]);
  await download.click();
  await expect
    .poll(() => page.getByRole('radio', { name: 'me/first-token' }).isChecked(), { timeout: 60_000 })
    .toBe(true);

  await compare(page, PAIR);
  await page.getByText('Embedded by me/first-token').waitFor();
  expect(await shownScore(page)).toBeGreaterThan(dot(...(await vectorsOf(PAIR))) + 0.05);

  await goTo(page, 'Settings');
  await page.getByRole('listitem', { name: 'me/first-token' }).getByRole('button', { name: 'Delete' }).click();
  const switchBack = page.getByRole('button', { name: 'Switch to all-MiniLM-L6-v2' });
  await switchBack.waitFor();
  asked.length = 0;
  await compare(page, ['one new text', 'and another']);
  await page.getByRole('tabpanel').getByText('The embedding model me/first-token is not in this browser.').waitFor();
  expect(asked).toEqual([]);

  await goTo(page, 'Settings');
  await switchBack.click();
  await switchBack.waitFor({ state: 'detached' });
  await compare(page, PAIR);
  await page.getByText('Embedded by Xenova/all-MiniLM-L6-v2').waitFor();
});

import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fillFolder } from '../../../src/cli/model-folder.ts';
import { DEFAULT_MODEL } from '../../../src/core/embedding/default-model.ts';
import { downloadFiles } from '../../../src/core/embedding/download.ts';
import { readModelFolder } from '../../../src/core/embedding/folder.ts';
import { embeddingFiles, findEmbeddingModel, readEmbeddingModel } from '../../../src/core/embedding/model-files.ts';
import { textCutter } from '../../../src/core/embedding/pieces.ts';
import { createJob } from '../../../src/core/job.ts';
import { defaultModelBytes, hubAnswer, REVISION } from '../../support/embedding.ts';

const job = createJob();
const defaultFiles = await defaultModelBytes();

describe('a download', () => {
  const BYTES = Buffer.alloc(100_000, 'weights');

  async function setUp(answer) {
    const served = { answer, requests: 0 };
    const server = createServer((_request, response) => {
      served.requests++;
      served.answer(response);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const folder = mkdtempSync(join(tmpdir(), 'clonescope-model-'));
    onTestFinished(() => {
      server.closeAllConnections();
      server.close();
      rmSync(folder, { recursive: true });
    });
    const url = `http://127.0.0.1:${server.address().port}/model.onnx`;
    const file = {
      path: 'model.onnx',
      url,
      bytes: BYTES.length,
      sha256: createHash('sha256').update(BYTES).digest('hex'),
    };
    return { served, folder, fill: (during = job) => fillFolder(folder, [file], during) };
  }

  const startOnly = (response, then) =>
    response.writeHead(200, { 'content-length': BYTES.length }).write(BYTES.subarray(0, 40_000), then);

  test.each([
    ['is refused', (response) => response.writeHead(503).end(), /failed with status 503\. Check/],
    ['gets no answer', (response) => response.destroy(), /got no answer\. Check/],
    [
      'breaks off',
      (response) => startOnly(response, () => setTimeout(() => response.destroy(), 200)),
      /cut off after 40,000 of 100,000/,
    ],
    ['ends early', (response) => response.end(BYTES.subarray(0, 9)), /cut off after 9 of 100,000/],
    ['is damaged', (response) => response.end(Buffer.alloc(BYTES.length)), /other bytes than the model's/],
    ['runs over', (response) => response.end(Buffer.concat([BYTES, BYTES])), /other bytes than the model's/],
  ])('that %s names its cause, leaves no file, and can be tried again', async (_, answer, message) => {
    const { served, folder, fill } = await setUp(answer);
    await expect(fill()).rejects.toThrow(message);
    expect(readdirSync(folder)).toEqual([]);
    served.answer = (response) => response.end(BYTES);
    await fill();
    await fill();
    expect(readdirSync(folder)).toEqual(['model.onnx']);
    expect(readFileSync(join(folder, 'model.onnx')).equals(BYTES)).toBe(true);
    expect(served.requests).toBe(2);
  });

  test('can be cancelled', async () => {
    const { fill } = await setUp(startOnly);
    const controller = new AbortController();
    await expect(fill(createJob(() => controller.abort(), controller.signal))).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

describe('a model on the hub', () => {
  const texts = {
    'config.json': '{"max_position_embeddings":514}',
    'tokenizer.json': '{}',
    'tokenizer_config.json': '{}',
  };
  const models = {
    'me/converted': {
      baseModel: 'me/original',
      files: { ...texts, 'onnx/model.onnx': 'large', 'onnx/model_quantized.onnx': 'small', 'README.md': '' },
    },
    'me/original': {
      files: {
        ...texts,
        '1_Pooling/config.json': '{"pooling_mode_cls_token":true,"pooling_mode_mean_tokens":false}',
        'sentence_bert_config.json': '{"max_seq_length":384}',
      },
    },
    'me/orphan': { baseModel: 'me/gone', files: { ...texts, 'model.onnx': 'plain' } },
    'me/huge': { files: { ...texts, 'onnx/model.onnx': '', 'onnx/model.onnx_data': '' } },
  };
  const request = async (url) => {
    const { status, body } = hubAnswer(models, new URL(url).pathname);
    return new Response(body, { status });
  };
  const get = async (id) => {
    const { name, files } = await findEmbeddingModel(id, request);
    return { name, ...(await readEmbeddingModel(name, await downloadFiles(files, request, job))) };
  };

  test("is pinned, and takes its pooling and length from the original's settings", async () => {
    const model = await get(' https://huggingface.co/me/converted ');
    expect(model).toMatchObject({ name: `me/converted@${REVISION}`, pooling: 'first', maxTokens: 384 });
    expect(await model.graph.text()).toBe('small');
  });

  test('is pooled by the mean where its original is not to be had', async () => {
    expect(await get('me/orphan')).toMatchObject({ pooling: 'mean', maxTokens: 512 });
  });

  test.each([
    ['me/original', /has no ONNX weights/],
    ['me/huge', /weights outside its ONNX file/],
    ['me/misspelt', /offers no model "me\/misspelt".*Check the spelling/],
    ['two words', /not a Hugging Face model id/],
    ['../up', /not a Hugging Face model id/],
  ])('%s is refused with the reason', async (id, message) => {
    await expect(get(id)).rejects.toThrow(message);
  });
});

describe('a folder', () => {
  const folderOf = (root, files) =>
    Object.entries(files).map(([path, bytes]) => ({ path: `${root}/${path}`, blob: new Blob([bytes]) }));
  const read = (files) => readModelFolder(files, embeddingFiles, job);
  const small = { 'config.json': '{}', 'tokenizer.json': '{}', 'tokenizer_config.json': '{}', 'model.onnx': 'a' };

  test("with the default model's files is the default model, whatever it is called", async () => {
    const { name, files } = await read(folderOf('stick/copy', { ...defaultFiles, 'notes.txt': 'x' }));
    expect(name).toBe(DEFAULT_MODEL.name);
    expect(Object.keys(files)).toEqual(Object.keys(defaultFiles));
  });

  test('is named by its content, so that changed weights never meet old vectors', async () => {
    const { name } = await read(folderOf('mine', small));
    expect(name).toMatch(/^mine@[0-9a-f]{32}$/);
    expect((await read(folderOf('mine', small).toReversed())).name).toBe(name);
    expect((await read(folderOf('mine', { ...small, 'model.onnx': 'b' }))).name).not.toBe(name);
  });

  test('with no model, or with several, is refused', async () => {
    await expect(read(folderOf('photos', { 'a.jpg': '' }))).rejects.toThrow(/no config\.json/);
    await expect(read([...folderOf('all/a', small), ...folderOf('all/b', small)])).rejects.toThrow(/holds 2 models/);
  });
});

test('pieces hold every token once, in order, and each fits the model', () => {
  const model = { tokenizer: JSON.parse(defaultFiles['tokenizer.json']), tokenizerConfig: {} };
  const whole = textCutter({ ...model, maxTokens: 1e6 });
  const cut = textCutter({ ...model, maxTokens: 10 });
  const property = fc.property(
    fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }),
    fc.lorem(),
    (noise, words) => {
      const { pieces } = cut(noise + words);
      expect(pieces.flatMap((piece) => piece.slice(1, -1))).toEqual(whole(noise + words).pieces[0].slice(1, -1));
      for (const piece of pieces) expect([piece[0], piece.at(-1), piece.length <= 10]).toEqual([101, 102, true]);
    },
  );
  fc.assert(property, { seed: 1 });
});

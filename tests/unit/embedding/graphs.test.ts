import * as runtime from 'onnxruntime-web';
import { expect, test } from 'vitest';
import { onnxNode, withNodes } from '../../../src/core/embedding/onnx.ts';
import { requantise } from '../../../src/core/embedding/requantise.ts';
import { createRunner } from '../../../src/core/embedding/runner.ts';
import { defaultModelBytes } from '../../support/embedding.ts';

const published = (await defaultModelBytes())['onnx/model_quantized.onnx'];
const runner = createRunner(runtime, 'wasm');
const network = (name, graph, pooling = 'mean') => ({ name, graph: new Blob([graph]), pooling, precision: 'int8' });
const rows = (...tokens) => ({ tokens: Int32Array.from(tokens.flat()), length: tokens[0].length });
const ONE = [101, 7680, 2862, 102];
const OTHER = [101, 999, 1029, 102];

test('a graph whose scaling cannot be rewritten runs one text at a time', async () => {
  // Swapping a product's two inputs changes no value, but hides the layer's usual shape.
  const unusual = withNodes(published, (nodes) =>
    nodes.map((node) =>
      node.op === 'Mul' && node.outputs[0].includes('quant_scales')
        ? onnxNode('Mul', node.inputs.toReversed(), node.outputs[0])
        : node,
    ),
  );
  expect([requantise(published, 'int8').batchable, requantise(unusual, 'int8').batchable]).toEqual([true, false]);
  const together = await runner.encode(network('unusual', unusual), rows(OTHER, ONE));
  expect(together.slice(384)).toEqual(await runner.encode(network('unusual', unusual), rows(ONE)));
});

test("pooling takes the tokens that the model's settings name", async () => {
  const pooled = (pooling) => runner.encode(network('published', published, pooling), rows([101, 102], [7680, 102]));
  const [first, last, sum, max] = await Promise.all(['first', 'last', 'mean', 'max'].map(pooled));
  expect(first).not.toEqual(last);
  expect(sum).toEqual(first.map((value, at) => value + last[at]));
  expect(max).toEqual(first.map((value, at) => Math.max(value, last[at])));
});

test('a file that is no model gets a message, and the next model still runs', async () => {
  for (const bytes of ['version https://git-lfs.github.com/spec/v1', '', published.subarray(0, 5000)]) {
    await expect(runner.encode(network('me/broken@1', bytes), rows(ONE))).rejects.toThrow(
      /^The model me\/broken could not be run: its ONNX file is damaged/,
    );
  }
  expect(await runner.encode(network('published', published), rows(ONE))).toHaveLength(384);
});

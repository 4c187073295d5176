import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PbfWriter } from 'pbf';
import { onnxNode } from '../../src/core/embedding/onnx.ts';
import { seededRandom } from '../../src/core/random.ts';
import { defaultModelBytes } from './embedding.ts';

const TINY = { layers: 3, heads: 2, width: 8, epsilon: 1e-5 };
const [VOCABULARY, POSITIONS, WIDENED] = [30522, 514, 12];

/** A protobuf message from `[field number, value]` pairs. */
function message(...fields) {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(number, value);
    else writer.writeBytesField(number, Buffer.from(value));
  }
  return writer.finish();
}

/** A random encoder in the form that PyTorch exports RoBERTa in: matrices have no names, and vectors have a prefix. */
function tinyGraph(seed) {
  const { layers, heads, width } = TINY;
  const random = seededRandom(seed);
  const [nodes, tensors] = [[], []];
  const value = (op, inputs, attributes, name = `value${nodes.length}`) => {
    nodes.push([1, onnxNode(op, inputs, name, attributes).encoded]);
    return name;
  };
  const weights = (shape, name = `onnx::MatMul_${tensors.length}`, centre = 0) => {
    const values = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => centre + random() - 0.5);
    tensors.push([5, message(...shape.map((length) => [1, length]), [2, 1], [8, name], [9, values.buffer])]);
    return name;
  };
  const number = (given) => value('Constant', [], { value: Float32Array.of(given) });
  const reshaped = (input, shape) =>
    value('Reshape', [input, value('Constant', [], { value: BigInt64Array.from(shape, BigInt) })]);
  const dense = (part, input, from, to) =>
    value('Add', [weights([to], `roberta.${part}.bias`), value('MatMul', [input, weights([from, to])])]);
  const norm = (part, ...summands) =>
    value('LayerNormalization', [
      value('Add', summands),
      weights([width], `roberta.${part}.weight`, 1),
      weights([width], `roberta.${part}.bias`),
    ]);

  let states = norm(
    'embeddings.LayerNorm',
    value('Gather', [weights([VOCABULARY, width]), 'input_ids']),
    value('Gather', [weights([POSITIONS, width]), 'position_ids']),
  );
  for (let layer = 0; layer < layers; layer++) {
    const at = `encoder.layer.${layer}`;
    const split = (part, perm) =>
      value('Transpose', [reshaped(dense(`${at}.attention.self.${part}`, states, width, width), [0, 0, heads, -1])], {
        perm,
      });
    const affinities = value('MatMul', [split('query', [0, 2, 1, 3]), split('key', [0, 2, 3, 1])]);
    const shares = value('Softmax', [value('Div', [affinities, number(Math.sqrt(width / heads))])]);
    const gathered = value('Transpose', [value('MatMul', [shares, split('value', [0, 2, 1, 3])])], {
      perm: [0, 2, 1, 3],
    });
    const mixed = dense(`${at}.attention.output.dense`, reshaped(gathered, [0, 0, width]), width, width);
    const attended = norm(`${at}.attention.output.LayerNorm`, mixed, states);
    const wide = dense(`${at}.intermediate.dense`, attended, width, WIDENED);
    const gate = value('Add', [value('Erf', [value('Div', [wide, number(Math.SQRT2)])]), number(1)]);
    const active = value('Mul', [value('Mul', [wide, gate]), number(0.5)]);
    states = norm(`${at}.output.LayerNorm`, dense(`${at}.output.dense`, active, WIDENED, width), attended);
  }
  value('Identity', [states], {}, 'last_hidden_state');
  const declared = (field, name, element) => [field, message([1, name], [2, message([1, message([1, element])])])];
  const ends = [declared(11, 'input_ids', 7), declared(11, 'position_ids', 7), declared(12, 'last_hidden_state', 1)];
  return message([1, 8], [8, message([2, 17])], [7, message(...nodes, ...tensors, ...ends)]);
}

/** A model's files by path. It borrows the default model's tokenizer. */
export async function tinyModelFiles({ seed = 1, config = {} } = {}) {
  const borrowed = await defaultModelBytes();
  return {
    'config.json': Buffer.from(
      JSON.stringify({
        model_type: 'roberta',
        hidden_size: TINY.width,
        num_hidden_layers: TINY.layers,
        num_attention_heads: TINY.heads,
        layer_norm_eps: TINY.epsilon,
        max_position_embeddings: POSITIONS,
        ...config,
      }),
    ),
    'tokenizer.json': borrowed['tokenizer.json'],
    'tokenizer_config.json': borrowed['tokenizer_config.json'],
    'onnx/model.onnx': Buffer.from(tinyGraph(seed)),
  };
}

export async function writeTinyModel(folder, options) {
  for (const [path, bytes] of Object.entries(await tinyModelFiles(options))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

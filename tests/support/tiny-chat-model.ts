// The files of a chat model as Transformers.js reads them. Whatever it is asked, it answers ANSWER a word at a time.
import { PbfWriter } from 'pbf';
import { ELEMENT, onnxNode } from '../../src/core/embedding/onnx.ts';

export const ANSWER = 'The method returns a sum';
const WORDS = ['[UNK]', 'assistant', ...ANSWER.split(' '), '[END]'];

/** From `[field number, value]` pairs, numbered as in onnx.proto. */
function message(...fields) {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(number, value);
    else writer.writeBytesField(number, typeof value === 'string' ? Buffer.from(value) : value);
  }
  return writer.finish();
}

function declared(name, type, dims) {
  const shape = message(...dims.map((dim) => [1, message([typeof dim === 'number' ? 1 : 2, dim])]));
  return message([1, name], [2, message([1, message([1, type], [2, shape])])]);
}

function graph() {
  const size = WORDS.length;
  const nextWord = new Float32Array(size * size).map((_, cell) => Number(cell % size === Math.floor(cell / size) + 1));
  const states = ['key', 'value'];
  const nodes = [
    onnxNode('Gather', ['nextWord', 'input_ids'], 'logits'),
    onnxNode('Cast', ['input_ids'], 'numbers', { to: ELEMENT.float32 }),
    onnxNode('Constant', [], 'axes', { value: BigInt64Array.of(1n, 3n) }),
    onnxNode('Unsqueeze', ['numbers', 'axes'], 'state'),
    ...states.map((kind) =>
      onnxNode('Concat', [`past_key_values.0.${kind}`, 'state'], `present.0.${kind}`, { axis: 2 }),
    ),
  ];
  const body = message(
    ...nodes.map(({ encoded }) => [1, encoded]),
    [5, message([1, size], [1, size], [2, ELEMENT.float32], [8, 'nextWord'], [9, new Uint8Array(nextWord.buffer)])],
    [11, declared('input_ids', ELEMENT.int64, ['batch_size', 'length'])],
    [11, declared('attention_mask', ELEMENT.int64, ['batch_size', 'total'])],
    ...states.map((kind) => [
      11,
      declared(`past_key_values.0.${kind}`, ELEMENT.float32, ['batch_size', 1, 'past_sequence_length', 1]),
    ]),
    [12, declared('logits', ELEMENT.float32, ['batch_size', 'length', size])],
    ...states.map((kind) => [12, declared(`present.0.${kind}`, ELEMENT.float32, ['batch_size', 1, 'total', 1])]),
  );
  return message([1, 8], [8, message([2, 13])], [7, body]);
}

export const TINY_CHAT_MODEL = {
  'onnx/model.onnx': graph(),
  'config.json': JSON.stringify({
    model_type: 'llama',
    hidden_size: 1,
    num_hidden_layers: 1,
    num_attention_heads: 1,
    num_key_value_heads: 1,
    eos_token_id: WORDS.length - 1,
  }),
  'tokenizer.json': JSON.stringify({
    added_tokens: [{ id: WORDS.length - 1, content: '[END]', special: true }],
    normalizer: null,
    pre_tokenizer: { type: 'Whitespace' },
    post_processor: null,
    decoder: { type: 'WordPiece', prefix: '##' },
    model: { type: 'WordPiece', unk_token: '[UNK]', vocab: Object.fromEntries(WORDS.map((word, id) => [word, id])) },
  }),
  'tokenizer_config.json': JSON.stringify({
    chat_template:
      '{% for message in messages %}{{ message.content }} {% endfor %}{% if add_generation_prompt %}assistant{% endif %}',
  }),
};

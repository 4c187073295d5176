// Each network against its formulas, in doubles and one node at a time, on trees and counts that are written out here.
import { expect, test } from 'vitest';
import { hashText } from '../../../src/core/code/hash.ts';
import { shapesFor } from '../../../src/core/detectors/astnn/network.ts';
import { SHAPES } from '../../../src/core/detectors/cclearner/network.ts';
import { ENCODER_SHAPES } from '../../../src/core/detectors/infercode/network.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { uniform } from '../../../src/core/training/initial.ts';
import { mapValues } from '../../../src/core/training/tensors.ts';
import { tokenHash } from '../../../src/core/training/trees/node-kinds.ts';
import { java, job, modelOf, pairsOf, scorerOf } from './setting.ts';

const add = (...vectors) => vectors[0].map((_, at) => vectors.reduce((sum, vector) => sum + vector[at], 0));
const scale = (vector, factor) => vector.map((value) => value * factor);
const dot = (one, other) => one.reduce((sum, value, at) => sum + value * other[at], 0);
const maximum = (vectors) => vectors[0].map((_, at) => Math.max(...vectors.map((vector) => vector[at])));
const times = (vector, rows) => add(...vector.map((value, at) => scale(rows[at], value)));
const sigmoid = (value) => 1 / (1 + Math.exp(-value));

function randomWeights(shapes, bound) {
  const random = seededRandom(3);
  const tensors = mapValues(shapes, (shape) => uniform(shape, random, bound));
  const plain = mapValues(tensors, ({ shape: [rows, width], values }) =>
    width
      ? Array.from({ length: rows }, (_, row) => [...values.subarray(row * width, (row + 1) * width)])
      : [...values],
  );
  return { tensors, plain };
}

async function scoreOf(detector, codes, tensors) {
  const scorer = await scorerOf(detector, codes.map(java), modelOf(detector, tensors));
  return { scorer, score: (await scorer.score(pairsOf([0, 1]), job))[0] };
}

test('CCLearner', async () => {
  const { tensors, plain } = randomWeights(SHAPES, 0.7);
  const { scorer, score } = await scoreOf(
    'cclearner',
    ['int f(int a) { return g(a) + a + Math.PI; }', 'int f(long b, int a) { /* no */ return b * 2 + a + Math.E; }'],
    tensors,
  );
  const similarities = {
    'Reserved words': 1 - 1 / 7,
    Operators: 1 - 1 / 5,
    Markers: 1 - 3 / 13,
    Literals: 0,
    'Type names': 0.5,
    'Method names': 1 - 1 / 3,
    'Qualified names': 0,
    'Variable names': 1 - 3 / 7,
  };
  const evidence = await scorer.evidence(0, 1, job);
  expect(Object.fromEntries(evidence.map(({ name, similarity }) => [name, similarity]))).toEqual(
    mapValues(similarities, (value) => expect.closeTo(value, 6)),
  );
  const relu = (vector) => vector.map((value) => Math.max(0, value));
  const lower = relu(add(times(Object.values(similarities), plain.first), plain.firstBias));
  const upper = relu(add(times(lower, plain.second), plain.secondBias));
  expect(score).toBeCloseTo(sigmoid(dot(upper, plain.output) + plain.outputBias[0]), 5);
});

const CODES = ['int f(int a) { if (a > 0) { return a; } return 0; }', 'int g() { return 0; }'];
const KINDS =
  'block function type identifier parameters parameter if_statement binary operator number return_statement';
const WORDS = [...KINDS.split(' '), 'end of block', '"int', '"f', '"g', '"a', '">', '"0'];
const vocabulary = {
  shape: [WORDS.length],
  values: Int32Array.from(WORDS, (word) => (word[0] === '"' ? tokenHash(word.slice(1)) : hashText(word))),
};

const node = (kind, ...children) => ({ kind, children });
const leaf = (kind, token) => ({ kind, token: `"${token}`, children: [] });
const [INT, A, ZERO] = [leaf('type', 'int'), leaf('identifier', 'a'), leaf('number', '0')];
const HEAD_F = [INT, leaf('identifier', 'f'), node('parameters', node('parameter', INT, A))];
const HEAD_G = [INT, leaf('identifier', 'g'), node('parameters')];
const CONDITION = node('binary', A, leaf('operator', '>'), ZERO);
const [RETURN_A, RETURN_ZERO] = [node('return_statement', A), node('return_statement', ZERO)];

test('ASTNN', async () => {
  const { tensors, plain } = randomWeights(shapesFor(64), 0.2);
  const END = node('end of block');
  const statementsOfEach = [
    [node('function', ...HEAD_F), node('if_statement', CONDITION), RETURN_A, END, RETURN_ZERO, END],
    [node('function', ...HEAD_G), RETURN_ZERO, END],
  ];
  /** The node's state, and then those of all under it. */
  const states = ({ kind, token, children }) => {
    const below = children.map(states);
    const own = times(plain['node.words'][WORDS.indexOf(token ?? kind)], plain['node.matrix']);
    return [add(own, plain['node.bias'], ...below.map(([state]) => state)), ...below.flat()];
  };
  const read = (direction, inputs) => {
    const weights = (name) => plain[`${direction}.${name}`];
    let state = Array(64).fill(0);
    return maximum(
      inputs.map((input) => {
        const [reset, update] = ['reset', 'update'].map((gate) =>
          add(times(input, weights(`${gate}Input`)), times(state, weights(`${gate}State`)), weights(`${gate}Bias`)).map(
            sigmoid,
          ),
        );
        const recalled = add(times(state, weights('newState')), weights('newStateBias'));
        const fresh = add(times(input, weights('newInput')), weights('newInputBias'));
        state = state.map(
          (old, at) => (1 - update[at]) * Math.tanh(fresh[at] + reset[at] * recalled[at]) + update[at] * old,
        );
        return state;
      }),
    );
  };
  const [one, other] = statementsOfEach.map((statements) => {
    const inputs = statements.map((statement) => maximum(states(statement)));
    return [...read('forward', inputs), ...read('backward', inputs.toReversed())];
  });
  const logit = dot(add(one, scale(other, -1)).map(Math.abs), plain['output.weights']) + plain['output.bias'][0];
  expect((await scoreOf('astnn', CODES, { ...tensors, vocabulary })).score).toBeCloseTo(sigmoid(logit), 4);
});

test('InferCode', async () => {
  const { tensors, plain } = randomWeights({ words: [576, 64], ...ENCODER_SHAPES }, 0.5);
  const [top, left, right] = [0, 64, 128].map((start) => plain.convolution.slice(start, start + 64));
  const trees = [
    node('function', ...HEAD_F, node('block', node('if_statement', CONDITION, node('block', RETURN_A)), RETURN_ZERO)),
    node('function', ...HEAD_G, node('block', RETURN_ZERO)),
  ];
  const vectorOf = ({ kind, token }) =>
    add(...[kind, ...(token ? [token] : [])].map((word) => plain.words[WORDS.indexOf(word)]));
  const outputs = (parent) => {
    const shares = parent.children.map((child, place, { length }) => {
      const rightward = length === 1 ? 0.5 : place / (length - 1);
      return add(scale(times(vectorOf(child), left), 1 - rightward), scale(times(vectorOf(child), right), rightward));
    });
    return [
      add(times(vectorOf(parent), top), plain.bias, ...shares).map(Math.tanh),
      ...parent.children.flatMap(outputs),
    ];
  };
  const [one, other] = trees.map((tree) =>
    add(...outputs(node('block', tree)).map((output) => scale(output, Math.exp(dot(output, plain.attention))))),
  );
  const cosine = dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
  expect(cosine).toBeLessThan(0.98);
  expect((await scoreOf('infercode', CODES, { ...tensors, vocabulary })).score).toBeCloseTo(cosine, 4);
});

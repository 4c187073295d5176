import { jit } from '@jax-js/jax';
import { cosine } from '../../embedding/cosines.ts';
import { cosineScorer } from '../../embedding/vector-scorer.ts';
import { normalise } from '../../normalise.ts';
import { paddedLength, toArrays, valuesOf } from '../../training/arrays.ts';
import { notesOn } from '../../training/describe.ts';
import { tensorsShaped } from '../../training/tensors.ts';
import { type Emphasis, emphasisByLine } from '../../training/trees/emphasis.ts';
import { encodeSubjects } from '../../training/trees/encode.ts';
import { type SyntaxTree, syntaxTreeOf } from '../../training/trees/syntax-tree.ts';
import { WordList } from '../../training/trees/word-list.ts';
import { loadWeights, weightsId } from '../../training/weights.ts';
import type { Detector, Subject } from '../detector.ts';
import { batchOf, ENCODER_SHAPES, encode, SPARE_WORDS } from './network.ts';
import { WIDTH, windowsOf } from './windows.ts';

const compiled = jit(encode);

/** InferCode (Bui, Yu and Jiang, 2021): the cosine between the vectors of a self-supervised tree convolution. */
export const infercodeDetector: Detector<Emphasis[]> = {
  fingerprint: ({ settings }) => `1 ${weightsId('infercode', settings)}`,
  async prepare(subjects, context, job) {
    const { tensors, card } = await loadWeights('infercode', context);
    const list = WordList.from(tensors.vocabulary, SPARE_WORDS);
    const { words, ...weights } = tensorsShaped(tensors, { words: [list.size, WIDTH], ...ENCODER_SHAPES });
    const read = (trees: readonly SyntaxTree[]) => {
      const height = paddedLength(trees.length, 4, 8);
      const { nodes, inputs, logCounts } = batchOf(
        trees.map((each) => windowsOf(each, list)),
        words.values,
        height,
      );
      const { vectors, shares } = compiled(toArrays(weights), inputs, logCounts);
      return { nodes, vectors: normalise(valuesOf(vectors), WIDTH), shares: valuesOf(shares) };
    };
    const encoder = {
      key: `infercode ${infercodeDetector.fingerprint(context)}`,
      dimensions: WIDTH,
      batchSize: 32,
      encode: (trees: readonly SyntaxTree[]) => read(trees).vectors,
    };
    const { values, refusals, twins } = await encodeSubjects(subjects, encoder, context.services, job);

    /** The attention that each line gets. An inner node's goes to the line of its first token, or else to its parent's. */
    async function attention(subject: Subject): Promise<Emphasis> {
      const parsed = (await syntaxTreeOf(subject)) as SyntaxTree;
      const {
        nodes: [numbers],
        shares,
      } = read([parsed]);
      const starts = [...parsed.starts];
      for (let node = starts.length - 1; node > 0; node--)
        if (starts[node] >= 0) starts[parsed.parents[node]] = starts[node];
      for (let node = 1; node < starts.length; node++)
        if (starts[node] < 0) starts[node] = starts[parsed.parents[node]];
      const counts = new Int32Array(shares.length);
      for (const number of numbers) counts[number]++;
      return emphasisByLine(
        subject,
        starts,
        numbers.map((number) => shares[number] / counts[number]),
      );
    }

    const scored = twins.map((first, subject) => (refusals[subject] ? -1 : first));
    return {
      ...cosineScorer({ dimensions: WIDTH, values }, scored, context.services.embedding),
      notes: notesOn(card, subjects, true),
      abstention: (subject) => refusals[subject],
      evidence: (a, b) => Promise.all([subjects[a], subjects[b]].map(attention)),
      async query(subject) {
        const parsed = await syntaxTreeOf(subject);
        const vector = typeof parsed === 'string' ? undefined : read([parsed]).vectors;
        return Float32Array.from(scored, (first, at) =>
          vector && first >= 0 ? cosine(vector, 0, values, at * WIDTH, WIDTH) : Number.NaN,
        );
      },
    };
  },
};

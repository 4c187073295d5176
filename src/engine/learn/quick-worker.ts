import { expose } from 'comlink';
import { comparisonOf } from '../../core/detectors/comparison.ts';
import type { DetectorContext } from '../../core/detectors/detector.ts';
import { syntaxDetector } from '../../core/detectors/syntax/detector.ts';
import { createJob } from '../../core/job.ts';
import type { Step } from '../../core/lessons/lesson.ts';
import { markAlone, tokensOf, treeOf } from '../../core/lessons/readings.ts';
import { pairSet } from '../../core/lessons/sets.ts';
import { maskExplanation } from '../../core/llm/mask.ts';
import { transform } from '../../core/transform/transform.ts';

type Pair = Step['pair'];

/** Syntax reads nothing else of its context, and a whole one would bring every detector into this worker. */
const NO_TEMPLATE = { template: [] } as unknown as DetectorContext;

const quick = {
  transform,

  async syntax(pair: Pair) {
    const job = createJob();
    return comparisonOf(await syntaxDetector.prepare(pair, NO_TEMPLATE, job), 0, 1, job);
  },

  async pieces([a, b]: Pair, view: 'tokens' | 'normalised' | 'tree') {
    if (view === 'tree') return markAlone(await treeOf(a), await treeOf(b));
    return markAlone(tokensOf(a, view === 'normalised'), tokensOf(b, view === 'normalised'));
  },

  masked: ({ explanation = '', code, language }: Pair[0]) => maskExplanation(explanation, code, language),

  async scoredSet() {
    const job = createJob();
    const { subjects, pairs } = await pairSet('both');
    const scorer = await syntaxDetector.prepare(subjects, NO_TEMPLATE, job);
    return { subjects, pairs, scores: await scorer.score(pairs, job) };
  },
};

export type QuickEngine = typeof quick;

expose(quick);

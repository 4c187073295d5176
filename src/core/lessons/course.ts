import type { TransformLanguage } from '../transform/catalogue.ts';
import {
  CAPPED,
  CAPPED_EARLIER,
  CONTAINS,
  CONTAINS_LATER,
  type Example,
  GCD_LOOP,
  GCD_RECURSIVE,
  SUM_ABOVE,
  SUM_FILTERED,
  SUM_FROM,
  SUM_GUARDED,
  SUM_RENAMED,
} from './examples.ts';
import type { Step } from './lesson.ts';
import { QUESTIONS } from './quiz.ts';

/** A step that works on whole sets of pairs, not on two editors. */
export interface LabStep extends Pick<Step, 'title' | 'notes'> {
  readonly lab: 'threshold' | 'training';
}

type ExampleStep = Omit<Step, 'pair'> & { readonly pair: readonly [Example, Example] };

export interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The type of clone that it teaches, whose buttons stand out. */
  readonly type?: 'T1' | 'T2' | 'T3' | 'T4';
  readonly steps: readonly (ExampleStep | LabStep)[];
}

export const COURSE: readonly Chapter[] = [
  {
    id: 't1',
    type: 'T1',
    title: 'Exact copies',
    summary: 'Only layout and comments differ.',
    steps: [
      {
        title: 'Layout and comments do not count',
        notes:
          'B is a copy of A. Reformat it, add comments, or type spaces into it: its tokens stay the same, and so does the syntax score. That is a type-1 clone. Now change one letter.',
        pair: [SUM_ABOVE, SUM_ABOVE],
        view: 'tokens',
      },
    ],
  },
  {
    id: 't2',
    type: 'T2',
    title: 'Renamed copies',
    summary: 'Names and literals differ too.',
    steps: [
      {
        title: 'Hide the names, and the copy shows',
        notes:
          'Rename the variables of B. Its tokens change, but once every name and literal is made alike, nothing has: a type-2 clone. Then change a literal. It is still type 2, but does it still do the same?',
        pair: [SUM_ABOVE, SUM_ABOVE],
        view: 'normalised',
      },
      {
        title: 'Explanations have names in them too',
        notes:
          'A language model can say what each function returns, but it uses the names in the code. Masking them before the two sentences are compared keeps a renaming from looking like a difference.',
        pair: [SUM_ABOVE, SUM_RENAMED],
        view: 'masked',
      },
    ],
  },
  {
    id: 't3',
    type: 'T3',
    title: 'Edited copies',
    summary: 'Statements are added, removed or changed.',
    steps: [
      {
        title: 'Type 3 is a matter of degree',
        notes:
          'Insert statements, delete some, and turn the loop into a while loop. The syntax score slides from very strongly type 3 (VST3) through strongly (ST3) to moderately (MT3). Where does B stop being a copy?',
        pair: [SUM_ABOVE, SUM_ABOVE],
        view: 'matches',
      },
      {
        title: 'The tree shows what was added',
        notes:
          'Here someone added a check and spelled out an addition. A parser turns each function into a tree, and most branches of one are still found in the other.',
        pair: [SUM_ABOVE, SUM_GUARDED],
        view: 'tree',
      },
    ],
  },
  {
    id: 't4',
    type: 'T4',
    title: 'Same job, other code',
    summary: 'Nothing was copied, yet they do the same.',
    steps: [
      {
        title: 'Compare what they do, not how',
        notes:
          'A loop and a recursion, with no statement in common: a type-4 clone. Syntax has little to go on. But say in one sentence what each returns, and the two sentences nearly agree.',
        pair: [GCD_LOOP, GCD_RECURSIVE],
        view: 'explanation',
      },
      {
        title: 'Meaning as a list of numbers',
        notes:
          'An embedding model turns a text into a vector, and texts that mean much the same get vectors that point the same way. Compare the bars made from the code with those made from the explanations.',
        pair: [SUM_ABOVE, SUM_FILTERED],
        view: 'vector',
      },
    ],
  },
  {
    id: 'look-alikes',
    title: 'Looks the same, is not',
    summary: 'One character, and the input that exposes it.',
    steps: [
      {
        title: 'One character differs',
        notes:
          'Find it. Detectors that read the code call these two clones. Running both on many inputs turns up one on which they disagree. Fix B, and the difference is gone.',
        pair: [CONTAINS, CONTAINS_LATER],
        view: 'runs',
      },
      {
        title: 'A difference on the boundary',
        notes:
          'These agree on most inputs, so a few tests picked at random could miss it. It shows only where a value equals the limit.',
        pair: [SUM_ABOVE, SUM_FROM],
        view: 'runs',
      },
      {
        title: 'The same edit, and no harm done',
        notes:
          'Here too > became >=, but at exactly 100 both branches give 100. The size of an edit says nothing about its effect. Change one 100 to 99, and see.',
        pair: [CAPPED, CAPPED_EARLIER],
        view: 'runs',
      },
    ],
  },
  {
    id: 'threshold',
    title: 'What a threshold trades',
    summary: 'Missed clones against false alarms, on a real curve.',
    steps: [
      {
        lab: 'threshold',
        title: 'Every threshold makes mistakes',
        notes:
          'Each dot is a pair of Java methods, many of them hard on purpose, at its syntax score. From the threshold up, pairs are called clones. Lower it: fewer clones are missed, and more false alarms go off. Click a dot.',
      },
    ],
  },
  {
    id: 'training',
    title: 'Trained here, lost there',
    summary: 'Train CCLearner live, then change the benchmark.',
    steps: [
      {
        lab: 'training',
        title: 'A detector learns its benchmark',
        notes:
          'CCLearner is a small neural network that sees only how alike two methods are in eight kinds of token. Train it on each of two benchmarks, and test it on both, on methods that it has never seen.',
      },
    ],
  },
  {
    id: 'quiz',
    title: 'Quiz',
    summary: 'Name the type, then see the reason.',
    steps: QUESTIONS.map((question) => ({ ...question, title: 'Which type of clone is this?' })),
  },
];

export function stepsIn({ steps }: Chapter, language: TransformLanguage): (Step | LabStep)[] {
  const snippet = (example: Example) => ({ code: example[language], language, explanation: example.explanation });
  return steps.map((step) =>
    'lab' in step ? step : { ...step, pair: [snippet(step.pair[0]), snippet(step.pair[1])] },
  );
}

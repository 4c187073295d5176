import type { View } from '../../../core/lessons/lesson.ts';

export const VIEW_TEXTS: Record<View, { name: string; about: string }> = {
  tokens: {
    name: 'Tokens',
    about: 'The words of the code, without layout or comments. Those with no match on the other side are marked.',
  },
  normalised: {
    name: 'Normalised',
    about: 'The same tokens, with ID for every name or type, and LIT for every literal.',
  },
  tree: {
    name: 'Tree',
    about: 'What the parser makes of the tokens. Nodes with no match on the other side are marked.',
  },
  matches: { name: 'Matches', about: 'How the syntax detector lines up the two functions.' },
  explanation: { name: 'Explanation', about: 'What each function returns, in one sentence.' },
  masked: {
    name: 'Masked',
    about: 'The explanations with their variable names hidden. These are what is compared.',
  },
  vector: { name: 'Vector', about: 'One bar for each number of an embedding: blue above zero, orange below.' },
  runs: { name: 'Runs', about: 'Both functions are run on the same inputs, in a sandbox.' },
};

export const SETS = {
  copies: {
    name: 'Copies',
    about: 'Clones are edited copies of one method. The other pairs are unrelated methods.',
  },
  contest: {
    name: 'Contest',
    about: "Clones are two authors' answers to one task. The other pairs are one author's answers to two tasks.",
  },
} as const;

export type SetId = keyof typeof SETS;

export const SET_IDS = Object.keys(SETS) as SetId[];

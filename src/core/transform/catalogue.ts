export const TRANSFORM_LANGUAGES = ['java', 'python', 'javascript'] as const;
export type TransformLanguage = (typeof TRANSFORM_LANGUAGES)[number];

/** `makes` is the type of clone that the result is of the code before. */
export const TRANSFORMATIONS = {
  reformat: { name: 'Reformat', makes: 'T1', keepsBehaviour: true },
  comment: { name: 'Add a comment', makes: 'T1', keepsBehaviour: true },
  rename: { name: 'Rename variables', makes: 'T2', keepsBehaviour: true },
  literal: { name: 'Change a literal', makes: 'T2', keepsBehaviour: false },
  insert: { name: 'Insert a statement', makes: 'T3', keepsBehaviour: true },
  delete: { name: 'Delete a statement', makes: 'T3', keepsBehaviour: false },
  while: { name: 'Turn for into while', makes: 'T3', keepsBehaviour: true },
} as const;

export type TransformationId = keyof typeof TRANSFORMATIONS;

export const TRANSFORMATION_IDS = Object.keys(TRANSFORMATIONS) as TransformationId[];

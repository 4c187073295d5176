export const LANGUAGE_NAMES = {
  java: 'Java',
  python: 'Python',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  tsx: 'TSX',
  c: 'C',
  cpp: 'C++',
  csharp: 'C#',
  go: 'Go',
  rust: 'Rust',
  php: 'PHP',
  ruby: 'Ruby',
  kotlin: 'Kotlin',
} as const;

export type LanguageId = keyof typeof LANGUAGE_NAMES;

export const LANGUAGE_IDS = Object.keys(LANGUAGE_NAMES) as LanguageId[];

/** A span of text in UTF-16 units, as JavaScript strings count them. The end is exclusive. */
export interface Region {
  readonly start: number;
  readonly end: number;
}

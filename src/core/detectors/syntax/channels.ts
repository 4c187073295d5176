/** The kinds of thing that two fragments can have in common. */
export const Channel = {
  statement: 0,
  order: 1,
  phrase: 2,
  library: 3,
  string: 4,
  number: 5,
  variable: 6,
  outside: 7,
} as const;

export interface FeatureSink {
  add(channel: number, hash: number, weight: number): void;
}

/** How the pairs were called. An abstention counts as a mistake: in `fn` for a clone, in `fp` for a non-clone. */
export interface Confusion {
  readonly tp: number;
  readonly fn: number;
  readonly fp: number;
  readonly tn: number;
}

/** Where a figure is undefined they give what scikit-learn does with `zero_division=nan`, and NaN for no pairs. */
export const METRICS = {
  /** The mean of the two recalls, which is the accuracy on a balanced set. */
  accuracy: ({ tp, fn, fp, tn }) =>
    tp + fn > 0 && tn + fp > 0 ? (tp / (tp + fn) + tn / (tn + fp)) / 2 : (tp + tn) / (tp + fn + fp + tn),
  recallE: ({ tp, fn }) => tp / (tp + fn),
  recallI: ({ fp, tn }) => tn / (tn + fp),
  precision: ({ tp, fp }) => tp / (tp + fp),
  f1: ({ tp, fn, fp }) => (2 * tp) / (2 * tp + fp + fn),
  mcc({ tp, fn, fp, tn }) {
    if (tp + fn + fp + tn === 0) return Number.NaN;
    return (tp * tn - fp * fn) / (Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)) || 1);
  },
} satisfies Record<string, (confusion: Confusion) => number>;

export type Metric = keyof typeof METRICS;

export const METRIC_NAMES: Record<Metric, string> = {
  accuracy: 'Accuracy',
  recallE: 'recall_E',
  recallI: 'recall_I',
  precision: 'Precision',
  f1: 'F1',
  mcc: 'MCC',
};

export const ALL_METRICS = Object.keys(METRICS) as Metric[];

/** The same pairs, each called a clone. */
export const alwaysClone = ({ tp, fn, fp, tn }: Confusion): Confusion => ({ tp: tp + fn, fn: 0, fp: fp + tn, tn: 0 });

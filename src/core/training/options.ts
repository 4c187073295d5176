import { Fault } from '../fault.ts';

/** What the loop reads. */
export interface LoopOptions {
  readonly epochs: number;
  /** Training stops after this many epochs with no better validation loss. */
  readonly patience: number;
  readonly batchSize: number;
  readonly learningRate: number;
  readonly seed: number;
}

export type OptionValues = Readonly<Record<string, number | string>>;

/** With the detector's own, by key. */
export type TrainingOptions = LoopOptions & OptionValues;

/** One row of the Train form, and one `--train-option`. */
export type OptionField = {
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  /** It is shown only while the other options have these values. */
  readonly when?: OptionValues;
} & (
  | { readonly kind: 'whole' | 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly choices: Readonly<Record<string, string>> }
  | { readonly kind: 'text' }
);

export const LOOP_FIELDS: readonly OptionField[] = [
  { key: 'epochs', label: 'Most epochs', kind: 'whole', min: 1, max: 1000 },
  {
    key: 'patience',
    label: 'Patience',
    hint: 'Stop after this many epochs with no better validation loss.',
    kind: 'whole',
    min: 1,
    max: 1000,
  },
  { key: 'batchSize', label: 'Batch size', kind: 'whole', min: 1, max: 1024 },
  { key: 'learningRate', label: 'Learning rate', kind: 'number', min: 1e-7, max: 1 },
  { key: 'seed', label: 'Seed', kind: 'whole', min: 0, max: 1e9 },
];

export interface OptionSpec {
  /** The detector's own options. */
  readonly fields?: readonly OptionField[];
  /** A value for every option. They may depend on those that the user has set, such as a mode. */
  defaults(given: OptionValues): TrainingOptions;
}

function checked(field: OptionField, given: number | string): number | string {
  const refuse = (remedy: string) => new Fault(`${field.label} (${field.key}) cannot be "${given}".`, remedy);
  if (field.kind === 'text') return String(given).trim();
  if (field.kind === 'choice') {
    if (Object.hasOwn(field.choices, given)) return String(given);
    throw refuse(`Choose one of: ${Object.keys(field.choices).join(', ')}.`);
  }
  const value = given === '' ? Number.NaN : Number(given);
  const isWhole = field.kind === 'whole';
  if (value >= field.min && value <= field.max && (!isWhole || Number.isInteger(value))) return value;
  throw refuse(`Give a ${isWhole ? 'whole ' : ''}number from ${field.min} to ${field.max}.`);
}

/** Checks the options that were given, which may be text as typed, and fills in the rest. */
export function resolveOptions(spec: OptionSpec, given: OptionValues = {}): TrainingOptions {
  const fields = [...(spec.fields ?? []), ...LOOP_FIELDS];
  const entries = Object.entries(given).map(([key, value]) => {
    const field = fields.find((known) => known.key === key);
    if (field) return [key, checked(field, value)];
    throw new Fault(`There is no training option "${key}".`, `Use: ${fields.map((known) => known.key).join(', ')}.`);
  });
  const values = Object.fromEntries(entries);
  return { ...spec.defaults(values), ...values };
}

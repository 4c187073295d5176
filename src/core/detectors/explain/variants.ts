import type { DetectorEntry } from '../registry.ts';

const PREFIX = 'explain:';

/** The variant that needs no LLM: it reads the main explanations. */
export const UNMASKED = 'no masking';

/** Chosen on the training pairs of FEMP, against unrelated functions. */
const UNMASKED_THRESHOLD = 0.781;

export const variantId = (name: string): string => PREFIX + name;

/** A variant of `explain` is a detector whose id holds its name, so that whatever takes a detector takes it too. */
export function variantEntry(id: string, explain: DetectorEntry): DetectorEntry | undefined {
  if (!id.startsWith(PREFIX)) return undefined;
  const name = id.slice(PREFIX.length);
  const common = { ...explain, id, name: `${explain.name} (${name})`, variantOf: explain.id };
  if (name === UNMASKED) {
    return {
      ...common,
      series: name,
      summary: 'Compares what the two explanations say, variable names included.',
      threshold: UNMASKED_THRESHOLD,
      load: async () => (await import('./detector.ts')).unmaskedDetector,
    };
  }
  return {
    ...common,
    series: name.replace(/, run \d+$/, ''),
    storedVariant: name,
    load: async () => (await import('./detector.ts')).variantDetector(name),
  };
}

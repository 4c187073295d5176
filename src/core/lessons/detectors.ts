import { DETECTORS, type DetectorEntry } from '../detectors/registry.ts';

const AT_HAND: readonly string[] = ['explanations', 'model'];

/** What a detector lacks in a lesson, which has two functions, no key and no trained model. */
export function lackOf({ needs, training, readsWholeSet }: DetectorEntry): string | undefined {
  if (readsWholeSet) return 'a whole code base';
  if (training && !training.shipped?.id) return 'training';
  return needs.every((need) => AT_HAND.includes(need)) ? undefined : 'an LLM';
}

/** The others wait until the user asks for them, as the network may be slow. */
export const isLight = ({ needs, training, drawsOn }: DetectorEntry) => needs.length === 0 && !training && !drawsOn;

export const LESSON_DETECTORS = DETECTORS.filter((entry) => !lackOf(entry));

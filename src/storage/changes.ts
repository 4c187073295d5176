/** What changed in a study: its code and pairs, explanations, marks, detector settings, view settings or name. */
type StudyTopic = 'data' | 'explanations' | 'marks' | 'detectors' | 'view' | 'library';

/** The log of requests and the "nothing leaves this machine" switch are announced under `NO_STUDY`. */
export type Topic = StudyTopic | 'requests' | 'switch';

export const NO_STUDY = '';

export interface Change {
  readonly studyId: string;
  readonly topic: Topic;
}

const channel = new BroadcastChannel('clonescope-changes');
const listeners = new Set<(change: Change) => void>();

export function tellListeners(change: Change): void {
  for (const listener of listeners) listener(change);
}

// A page hears from its engine instead. If it heard first, it would ask again and get the outdated answer.
if (typeof document === 'undefined') channel.onmessage = (event: MessageEvent<Change>) => tellListeners(event.data);

/** Tells this worker and all others, in every tab. Call it once the write is committed. */
export function announce(studyId: string, topic: Topic): void {
  tellListeners({ studyId, topic });
  channel.postMessage({ studyId, topic });
}

export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

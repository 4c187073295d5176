import { keepPreviousData, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { engine } from '../../engine/client.ts';
import type { Engine } from '../../engine/worker.ts';
import { type Change, onChange, type Topic } from '../../storage/changes.ts';

// The engine is on this machine, so nothing waits for the network, and results hold until a change is announced.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, staleTime: Infinity, gcTime: 30_000, structuralSharing: false },
    mutations: { networkMode: 'always' },
  },
});

/** What scores depend on. */
const SCORING: readonly Topic[] = ['data', 'explanations', 'detectors'];

interface Options {
  /** The changes that outdate the answer. By default, those that change scores. */
  watch?: readonly Topic[];
  /** Changes to watch as well. */
  also?: readonly Topic[];
  enabled?: boolean;
  /** Shows the last answer while one for a new key is on its way. */
  keepPrevious?: boolean;
}

/**
 * Asks the engine, and asks again when the study changes, here or in another tab. Late answers are dropped.
 * The key is the study's id (null for all studies), a name, and whatever else the question depends on.
 */
export function useEngine<T>(
  queryKey: readonly [studyId: string | null, name: string, ...rest: unknown[]],
  ask: (api: Engine) => Promise<T>,
  { watch = SCORING, also = [], enabled, keepPrevious }: Options = {},
) {
  return useQuery({
    queryKey,
    queryFn: () => ask(engine()),
    meta: { topics: [...watch, ...also] },
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** Tells the engine to do something, with `isPending` and `error` for the screen. */
export function useEngineAction<Result, Input = void>(act: (api: Engine, input: Input) => Promise<Result>) {
  return useMutation({ mutationFn: (input: Input) => act(engine(), input) });
}

async function refresh({ studyId, topic }: Change): Promise<void> {
  const outdated = {
    predicate: ({ queryKey: [study], meta }: { queryKey: readonly unknown[]; meta?: Record<string, unknown> }) =>
      (study === studyId || study === null) && (meta?.topics as Topic[] | undefined)?.includes(topic) === true,
  };
  // Invalidating alone would let a first answer, already on its way, stand.
  await queryClient.cancelQueries(outdated);
  await queryClient.invalidateQueries(outdated);
}

/** A run of explanations announces many changes a second. The first is shown at once, the rest together. */
const QUIET_MS = 750;
const quieted = new Map<string, { again: boolean }>();

function refreshSoon(change: Change): void {
  const name = `${change.studyId}/${change.topic}`;
  const waiting = quieted.get(name);
  if (waiting) {
    waiting.again = true;
    return;
  }
  const entry = { again: false };
  quieted.set(name, entry);
  void refresh(change);
  setTimeout(() => {
    quieted.delete(name);
    if (entry.again) refreshSoon(change);
  }, QUIET_MS);
}

onChange((change) =>
  ['explanations', 'requests'].includes(change.topic) ? refreshSoon(change) : void refresh(change),
);

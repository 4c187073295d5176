import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router';
import { engine } from '../../../engine/client.ts';
import type { PairIds } from '../../../engine/explore/lists.ts';
import { pairPath } from '../../study/paths.ts';
import { addressNow } from '../address.ts';
import { useExploration } from '../use-exploration.ts';

const TAKES_TYPING = 'textarea, input:not([type="range"], [type="checkbox"])';

function pairNow(): PairIds | undefined {
  const { a, b } = addressNow();
  return a && b ? { a, b } : undefined;
}

/** Steps through the ranked pairs and marks them, by buttons and by keys anywhere on the screen. */
export function usePairActions() {
  const { study, source, listQuestion, rowCount, change, select } = useExploration();
  const navigate = useNavigate();
  // Actions of one scope run in turn, so that each of several quick keys finds the pair that the last one left.
  const queue = useMutation({ mutationFn: async (act: () => unknown) => act(), scope: { id: 'pair actions' } });
  const move = async (steps: number) => {
    const current = pairNow();
    const next = await engine().explore.pairAfter(listQuestion, rowCount, steps, current);
    if (next) change({ ...next, list: 'pairs' }, current ? 'replace' : 'push');
  };
  const mark = (clone: boolean | undefined, goesOn = false) =>
    queue.mutate(async () => {
      const pair = pairNow();
      if (!pair) return;
      await engine().explore.mark(study.id, pair, clone);
      const rank = goesOn ? (await engine().explore.locate(listQuestion, pair)).rank : -1;
      if (rank >= 0 && rank < rowCount) await move(1);
    });
  const actions = {
    error: queue.error,
    step: (steps: number) => queue.mutate(() => move(steps)),
    mark,
    compare: () =>
      queue.mutate(() => {
        const pair = pairNow();
        if (pair) navigate(pairPath(study.id, pair.a, pair.b, source.detector));
      }),
  };

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest(TAKES_TYPING)) return;
    // The focus falls out of a dialog when its button is disabled.
    if (document.querySelector('dialog[open]')) return;
    const keys: Partial<Record<string, () => void>> = {
      j: () => actions.step(1),
      k: () => actions.step(-1),
      c: () => mark(true, true),
      n: () => mark(false, true),
      u: () => mark(undefined),
      escape: () => (addressNow().a ? change({ a: undefined, b: undefined }) : select('')),
    };
    const act = keys[event.key.toLowerCase()];
    if (!act) return;
    // A picker that still has the focus would jump to the option with that letter.
    event.preventDefault();
    // A held key would mark pairs that nobody has seen.
    if (!event.repeat || 'jk'.includes(event.key)) act();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
  return actions;
}

export type PairActions = ReturnType<typeof usePairActions>;

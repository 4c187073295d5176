import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router';
import { pairSchema } from '../../../core/lessons/lesson.ts';
import { loadPasted } from '../../compare/use-pasted-pair.ts';
import { useLinked } from './links.ts';

/** Puts the pair that the address holds into Compare's editors, and calls `compare` once it is there. Gives any error. */
export function useLinkedPair(shown: unknown, compare: () => void): unknown {
  const navigate = useNavigate();
  const { value, error } = useLinked(pairSchema, 'pair');
  const start = useEffectEvent(() => {
    compare();
    // Otherwise a reload would undo the user's edits.
    navigate('/compare', { replace: true });
  });
  useEffect(() => value && loadPasted(value), [value]);
  useEffect(() => void (shown === value && start()), [shown, value]);
  return error;
}

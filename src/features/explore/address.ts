import { useCallback, useMemo } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { LANGUAGE_IDS } from '../../core/code/language-ids.ts';
import { ORDERINGS } from '../../core/explore/arrangement.ts';
import { PAIR_TYPES } from '../../core/explore/pair-types.ts';

function readAddress(parameters: URLSearchParams) {
  const text = (name: string) => parameters.get(name) || undefined;
  const oneOf = <T extends string>(name: string, choices: readonly T[]) => choices.find((it) => it === text(name));
  const count = (name: string) => (/^\d+$/.test(text(name) ?? '') ? Number(text(name)) : undefined);
  return {
    view: oneOf('view', ['matrix', 'map', 'plot']) ?? 'matrix',
    list: oneOf('list', ['pairs', 'clusters', 'search']) ?? 'pairs',
    order: oneOf('order', ORDERINGS) ?? 'cluster',
    colour: oneOf('colour', ['cluster', 'label', 'language']) ?? 'cluster',
    detector: text('detector'),
    /** The functional detector that the plot sets against syntax. */
    against: text('against'),
    type: oneOf('type', PAIR_TYPES),
    language: oneOf('language', LANGUAGE_IDS),
    minLines: count('minLines'),
    maxLines: count('maxLines'),
    path: text('path'),
    /** The start of the content's version, a dot, and the encoded fragments. */
    selection: text('selection'),
    /** Set where the selection is a cluster picked from the list, which then goes on showing the others. */
    picked: oneOf('picked', ['cluster']),
    weaker: oneOf('weaker', ['shown']),
    /** The ids of the pair in the preview, or with `a` alone, of the fragment. */
    a: text('a'),
    b: text('b'),
  };
}

/** All that Explore shows but the threshold is in the address, so that Back and reload work. */
export type Address = ReturnType<typeof readAddress>;
export type ChangeAddress = (change: Partial<Address>, history?: 'push' | 'replace') => void;

const parametersNow = () => new URLSearchParams(location.hash.split('?')[1]);

/** React hears of a new address a moment late, which is too late for keys pressed in quick succession. */
export const addressNow = () => readAddress(parametersNow());

export function useAddress(): [Address, ChangeAddress] {
  const [parameters] = useSearchParams();
  const navigate = useNavigate();
  const [screen] = location.hash.split('?');
  const change: ChangeAddress = useCallback(
    (patch, history) => {
      // An answer may come after the user has gone to another screen.
      if (location.hash.split('?')[0] !== screen) return;
      const next = parametersNow();
      for (const [name, value] of Object.entries(patch)) {
        if (value === undefined || value === '') next.delete(name);
        else next.set(name, String(value));
      }
      if (String(next) !== String(parametersNow())) navigate(`?${next}`, { replace: history === 'replace' });
    },
    [navigate, screen],
  );
  return [useMemo(() => readAddress(parameters), [parameters]), change];
}

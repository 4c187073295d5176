import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { type LlmChoice, llmChoiceSchema } from '../../core/llm/choice.ts';
import { providerAt } from '../../core/llm/providers.ts';

const useChoice = create(
  persist(() => ({ choice: llmChoiceSchema.parse({}) }), {
    name: 'clonescope-llm',
    merge: (stored, initial) => ({
      choice: llmChoiceSchema.safeParse((stored as typeof initial | undefined)?.choice).data ?? initial.choice,
    }),
  }),
);

/** A value out of range leaves the choice as it was. */
export function changeLlm(change: Partial<LlmChoice>): void {
  const choice = llmChoiceSchema.safeParse({ ...useChoice.getState().choice, ...change }).data;
  if (choice) useChoice.setState({ choice });
}

// Each key is stored under the address that it was typed for, so a change of address can never take it along.
const KEY_PREFIX = 'clonescope-llm-key:';

/** Counts changes to the stored keys, which storage itself does not announce to the tab that made them. */
const useKeyChanges = create(() => 0);
const keysChanged = () => useKeyChanges.setState((count) => count + 1, true);
addEventListener('storage', keysChanged);

export function setKey(url: string, key: string, remember: boolean): void {
  (remember ? sessionStorage : localStorage).removeItem(KEY_PREFIX + url);
  (remember ? localStorage : sessionStorage).setItem(KEY_PREFIX + url, key);
  keysChanged();
}

const keyNamesIn = (storage: Storage) => Object.keys(storage).filter((name) => name.startsWith(KEY_PREFIX));

export function forgetKeys(): void {
  for (const storage of [localStorage, sessionStorage])
    for (const name of keyNamesIn(storage)) storage.removeItem(name);
  keysChanged();
}

export function useLlm() {
  const { choice } = useChoice();
  useKeyChanges();
  const { place, url, model } = choice;
  const remembered = localStorage.getItem(KEY_PREFIX + url);
  const key = place === 'browser' ? '' : (remembered ?? sessionStorage.getItem(KEY_PREFIX + url) ?? '');
  const isReachable = place === 'browser' || (url !== '' && (key !== '' || !providerAt(url)));
  return {
    choice,
    key,
    isRemembered: remembered !== null,
    hasKeys: [localStorage, sessionStorage].some((storage) =>
      keyNamesIn(storage).some((name) => storage.getItem(name)),
    ),
    isReachable,
    isReady: isReachable && model !== '',
  };
}

import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Lesson, Snippet, Step } from '../../../core/lessons/lesson.ts';

export interface DraftSnippet extends Snippet {
  /** The code that the explanation was written for. */
  readonly explained?: string;
}

export interface DraftStep extends Omit<Step, 'pair'> {
  readonly key: string;
  readonly pair: readonly DraftSnippet[];
}

interface Draft {
  readonly title: string;
  readonly steps: readonly DraftStep[];
}

/** The lesson that is being written. It stays in this browser, and all its tabs share it. */
export const useDraft = create(persist((): Draft => ({ title: '', steps: [] }), { name: 'clonescope-lesson' }));
addEventListener('storage', () => void useDraft.persist.rehydrate());

/** The lesson file that was last opened in this tab. */
export const useOpenedFile = create(
  persist((): { lesson?: Lesson } => ({}), {
    name: 'clonescope-opened-lesson',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const drafted = (step: Omit<DraftStep, 'key'>): DraftStep => ({
  ...step,
  key: crypto.getRandomValues(new Uint32Array(2)).join(),
  pair: step.pair.map(({ code, language, explanation }) => ({
    code,
    language,
    explanation,
    explained: explanation && code,
  })),
});

export function addStep(pair?: readonly Snippet[]): void {
  const { steps } = useDraft.getState();
  const blank = { code: '', language: steps.at(-1)?.pair[0].language ?? 'java' } as const;
  useDraft.setState({ steps: [...steps, drafted({ title: '', notes: '', pair: pair ?? [blank, blank] })] });
}

/** Its steps come after those that are there, so that nothing is lost. */
export function addLesson(lesson: Lesson): void {
  useDraft.setState(({ title, steps }) => ({
    title: title || lesson.title,
    steps: [...steps, ...lesson.steps.map(drafted)],
  }));
}

export function changeStep(key: string, change: (step: DraftStep) => Partial<DraftStep>): void {
  useDraft.setState(({ steps }) => ({
    steps: steps.map((step) => (step.key === key ? { ...step, ...change(step) } : step)),
  }));
}

export const isOutdated = ({ code, explanation, explained }: DraftSnippet) =>
  Boolean(explanation) && explained !== code;

/** An explanation of code that has changed since is left out. */
export function lessonOf({ title, steps }: Draft): Lesson {
  const snippet = (draft: DraftSnippet): Snippet => ({
    code: draft.code,
    language: draft.language,
    explanation: (!isOutdated(draft) && draft.explanation?.trim()) || undefined,
  });
  return {
    format: 1,
    title,
    steps: steps.map(({ key: _, pair, ...step }) => ({ ...step, pair: [snippet(pair[0]), snippet(pair[1])] })),
  };
}

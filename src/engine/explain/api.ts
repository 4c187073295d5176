import { Fault } from '../../core/fault.ts';
import type { LlmChoice } from '../../core/llm/choice.ts';
import { recordKey } from '../../core/llm/explanation.ts';
import type { Llm } from '../../core/llm/llm.ts';
import { GREETING } from '../../core/llm/prompt.ts';
import { ServerLlm } from '../../core/llm/server-llm.ts';
import { putExplanations } from '../../storage/explanations.ts';
import { outsideFetch } from '../network.ts';
import { openSession } from '../sessions.ts';
import { browserLlm } from './browser-llm.ts';
import { browserModelsApi } from './browser-models.ts';
import { type Entry, entryAt, findEntries, judgementsIn, type Overview, overviewOf, type Status } from './overview.ts';
import { isJudging, type RunRequest } from './request.ts';
import type { RunPreview, RunReport } from './run.ts';
import { removeVariant } from './variants.ts';

async function connect({ choice, scope }: RunRequest, key: string): Promise<Llm> {
  if (choice.place === 'browser') return browserLlm(choice);
  return new ServerLlm(choice, key, outsideFetch(isJudging(scope) ? 'Judge pairs of code' : 'Explain code'));
}

/** The key comes with each call that needs it. The engine stores it nowhere. */
export const explainApi = {
  browserModels: browserModelsApi,
  removeVariant,

  async listModels(choice: LlmChoice, key: string): Promise<string[]> {
    return new ServerLlm(choice, key, outsideFetch("List an LLM's models")).listModels();
  },

  /** A list of models proves little: some providers give it to anyone, or to an account with no credit. */
  async greet(choice: LlmChoice, key: string): Promise<string> {
    const llm = new ServerLlm(choice, key, outsideFetch('Test an LLM'));
    return llm.ask(GREETING);
  },

  async overview(studyId: string, variant?: string): Promise<Overview> {
    return overviewOf(await openSession(studyId), variant);
  },

  async judgements(studyId: string) {
    return judgementsIn(await openSession(studyId));
  },

  async find(studyId: string, status: Status | 'all', text: string, variant?: string): Promise<Uint32Array> {
    return findEntries(await openSession(studyId), status, text, variant);
  },

  /** By the fragment's index or id. */
  async entry(studyId: string, fragment: number | string, variant?: string): Promise<Entry> {
    const session = await openSession(studyId);
    return entryAt(session, typeof fragment === 'number' ? fragment : session.indexOf(fragment), variant);
  },

  async edit(studyId: string, fragmentId: string, typed: string, variant?: string): Promise<void> {
    const session = await openSession(studyId);
    const fragment = session.dataset.fragments[session.indexOf(fragmentId)];
    const text = typed.trim();
    if (text === '') throw new Fault('An explanation cannot be empty.', 'Say what the function returns or does.');
    const source = { kind: text === fragment.explanation?.trim() ? 'dataset' : 'edited' } as const;
    await putExplanations(studyId, [[recordKey(fragment, variant), { status: 'done', text, source }]]);
  },

  async preview(studyId: string, request: RunRequest, shownAt: number): Promise<RunPreview> {
    const { previewRun } = await import('./run.ts');
    return previewRun(await openSession(studyId), request, shownAt);
  },

  async run(studyId: string, request: RunRequest, key: string, isTrial = false): Promise<RunReport> {
    const { run } = await import('./run.ts');
    return run(await openSession(studyId), request, await connect(request, key), isTrial);
  },
};

import { useState } from 'react';
import { useEngineAction } from '../study/use-engine.ts';
import { useLlm } from './use-llm.ts';

/** Lists the server's models and, once one is chosen, has it answer a greeting. No code is sent. */
export function useConnectionTest() {
  const { choice, key } = useLlm();
  const [listed, setListed] = useState({ url: '', models: [] as readonly string[] });
  const test = useEngineAction(async (api, _setUp: string) => {
    const listing = api.explain.listModels(choice, key).then((models) => {
      setListed({ url: choice.url, models });
      return models;
    });
    if (choice.model === '') {
      return (await listing).length > 0
        ? 'Connected. Now choose a model.'
        : 'Connected, but the server has no model yet.';
    }
    // Some servers and keys can answer questions but not list models.
    const [reply] = await Promise.all([api.explain.greet(choice, key), listing.catch(() => [])]);
    return `Connected. ${choice.model} answered: “${reply.slice(0, 80)}”`;
  });
  const setUp = JSON.stringify([choice, key]);
  return {
    models: listed.url === choice.url ? listed.models : [],
    forgetModels: () => setListed({ url: '', models: [] }),
    start: () => test.mutate(setUp),
    /** Absent once the set-up has changed. */
    test: test.variables === setUp ? test : undefined,
  };
}

import { useMemo, useState } from 'react';
import { counted } from '../../core/format.ts';
import type { RunRequest } from '../../engine/explain/request.ts';
import type { RunPreview } from '../../engine/explain/run.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { PromptView } from './PromptView.tsx';
import { RunFigures, TrialResults } from './RunFigures.tsx';
import { useLlm } from './use-llm.ts';
import { startRun } from './use-run.ts';

const TRIAL_SIZE = 5;

/** What a request would send and cost, and the buttons that send it. */
export function RunPlan({ request, onStart }: { request: RunRequest; onStart: () => void }) {
  const { id } = useStudy();
  const { key } = useLlm();
  const [shownAt, setShownAt] = useState(0);
  const trial = useEngineAction((api, _setUp: string) => api.explain.run(id, request, key, true));
  // A trial says nothing about another LLM or prompt.
  const setUp = JSON.stringify([request.choice, request.recipe]);
  const tried = trial.variables === setUp ? trial : undefined;
  // No earlier count is taken up again: it may have been ended, and the cache announces no changes.
  const question = JSON.stringify([request, shownAt, trial.isPending, trial.submittedAt]);
  const asked = useMemo(() => [question, Date.now()], [question]);
  const preview = useEngine([id, 'run', asked], (api) => api.explain.preview(id, request, shownAt), {
    also: ['marks'],
    keepPrevious: true,
  });
  const isBusy = trial.isPending || preview.isFetching;
  const start = ({ requests }: RunPreview) => {
    // Whatever happens to the study meanwhile, no more is sent than was shown.
    void startRun(id, { ...request, cap: requests }, key);
    onStart();
  };
  return (
    <Loaded query={preview} label="Counting requests…">
      {(plan) => (
        <>
          <RunFigures plan={plan} scope={request.scope} />
          {plan.shown && (
            <PromptView
              conversation={plan.shown}
              at={Math.min(shownAt, plan.questions - 1)}
              count={plan.questions}
              onMove={setShownAt}
            />
          )}
          {tried?.data && <TrialResults report={tried.data} />}
          <ErrorNotice error={tried?.error} />
          <div className="row dialog-actions run-actions">
            {isBusy && <Busy label={trial.isPending ? `Asking ${plan.host}…` : 'Counting requests…'} />}
            {plan.questions > TRIAL_SIZE && (
              <button type="button" disabled={isBusy} onClick={() => trial.mutate(setUp)}>
                Try on five
              </button>
            )}
            <button
              type="button"
              className="primary"
              disabled={isBusy || plan.requests + plan.free === 0}
              onClick={() => start(plan)}
            >
              {plan.requests === 0 && plan.free > 0
                ? 'Use stored answers'
                : `Send ${counted(plan.requests, 'request')}`}
            </button>
          </div>
        </>
      )}
    </Loaded>
  );
}

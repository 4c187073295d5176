import { useState } from 'react';
import { hostOf, modelLabel } from '../../core/llm/choice.ts';
import type { RunPreview, RunRequest, Scope } from '../../engine/explain/run.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox } from '../../ui/Field.tsx';
import { counted } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { LlmForm } from './LlmForm.tsx';
import { NumberField } from './NumberField.tsx';
import { PromptView, RunFigures, TrialResults } from './RunFigures.tsx';
import { WATCH } from './use-explanations.ts';
import { useLlm } from './use-llm.ts';
import { startRun } from './use-run.ts';

const TITLES: Record<Scope['kind'], string> = {
  missing: 'Explain what has no explanation',
  failed: 'Retry what failed',
  uniform: 'Explain everything with one LLM',
  chosen: 'Ask for an explanation',
};

const TRIAL_SIZE = 5;

interface Props {
  scope: Scope;
  onClose: () => void;
}

function RunPlan({ scope, onClose }: Props) {
  const { id } = useStudy();
  const { choice, key } = useLlm();
  const [keepComments, setKeepComments] = useState(false);
  const [cap, setCap] = useState<number>();
  const request: RunRequest = { scope, choice, keepComments, cap };
  const trial = useEngineAction((api, size: number) => api.explain.run(id, { ...request, cap: size }, key, true));
  const [openedAt] = useState(Date.now);
  // The cache announces no changes, so each opening and each trial counts anew.
  const preview = useEngine(
    [id, 'run', request, openedAt, trial.isPending, trial.submittedAt],
    (api) => api.explain.preview(id, request),
    {
      watch: WATCH,
      keepPrevious: true,
    },
  );
  const isBusy = trial.isPending || preview.isFetching;
  const start = ({ requests }: RunPreview) => {
    // Whatever happens to the study meanwhile, no more is sent than was shown.
    void startRun(id, { ...request, cap: requests }, key);
    onClose();
  };
  return (
    <Loaded query={preview} label="Counting requests…">
      {(plan) => (
        <>
          <RunFigures plan={plan} />
          {scope.kind === 'uniform' && (
            <p>This replaces what the data set, other LLMs and other prompts wrote. Your own edits stay.</p>
          )}
          <div className="row spread">
            <Checkbox checked={!keepComments} onChange={(strip) => setKeepComments(!strip)}>
              Strip comments first
            </Checkbox>
            {plan.needed > 1 && (
              <NumberField label="Cap on requests" placeholder="None" min={1} value={cap} onChange={setCap} />
            )}
          </div>
          <PromptView messages={plan.firstPrompt} />
          {trial.data && <TrialResults report={trial.data} />}
          <ErrorNotice error={trial.error} />
          <div className="row dialog-actions">
            {trial.isPending && <Busy label={`Asking ${plan.host}…`} />}
            {plan.requests > TRIAL_SIZE && (
              <button type="button" disabled={isBusy} onClick={() => trial.mutate(TRIAL_SIZE)}>
                Try on five
              </button>
            )}
            <button
              type="button"
              className="primary"
              disabled={isBusy || plan.requests + plan.free === 0}
              onClick={() => start(plan)}
            >
              {plan.requests > 0 ? `Send ${counted(plan.requests, 'request')}` : 'Use stored answers'}
            </button>
          </div>
        </>
      )}
    </Loaded>
  );
}

/** The one way to start a run, so that no code is sent before the user has seen what goes where. */
export function RunDialog({ scope, onClose }: Props) {
  const { choice, isReady } = useLlm();
  const [startsOpen] = useState(!isReady);
  return (
    <Dialog title={TITLES[scope.kind]} onClose={onClose}>
      <details className="llm-choice" open={startsOpen}>
        <summary>{isReady ? `LLM: ${modelLabel(choice)} at ${hostOf(choice)}` : 'Choose an LLM first'}</summary>
        <LlmForm />
      </details>
      {isReady && <RunPlan scope={scope} onClose={onClose} />}
    </Dialog>
  );
}

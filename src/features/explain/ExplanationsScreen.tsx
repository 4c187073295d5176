import { RotateCw, Sparkles } from 'lucide-react';
import { formatCount } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useStudy } from '../study/use-study.ts';
import { ExplanationList } from './ExplanationList.tsx';
import { MixNotice, RunNotice } from './notices.tsx';
import { useDialogs } from './use-dialogs.tsx';
import { useOverview } from './use-explanations.ts';
import { useLastRun } from './use-run.ts';

export function ExplanationsScreen() {
  const overview = useOverview();
  const run = useLastRun(useStudy().id);
  const isRunning = run !== undefined && !run.report && !run.error;
  const { actions, dialogs } = useDialogs();
  const { done = 0, failed = 0, missing = 0 } = overview.data?.counts ?? {};
  const buttons = (
    <>
      {done > 0 && (
        <button type="button" disabled={isRunning} onClick={() => actions.explain({ kind: 'uniform' })}>
          Explain all with one LLM
        </button>
      )}
      {failed > 0 && (
        <button type="button" disabled={isRunning} onClick={() => actions.explain({ kind: 'failed' })}>
          <RotateCw />
          Retry {formatCount(failed)} failed
        </button>
      )}
      {missing > 0 && (
        <button
          type="button"
          className="primary"
          disabled={isRunning}
          onClick={() => actions.explain({ kind: 'missing' })}
        >
          <Sparkles />
          Explain {formatCount(missing + failed)}
        </button>
      )}
    </>
  );
  return (
    <Screen title="Explanations" question="What does each function do, in one sentence?" actions={buttons}>
      <RunNotice actions={actions} />
      <Loaded query={overview}>
        {({ counts, sources }) => (
          <>
            <MixNotice sources={sources} />
            <ExplanationList counts={counts} actions={actions} />
          </>
        )}
      </Loaded>
      {dialogs}
    </Screen>
  );
}

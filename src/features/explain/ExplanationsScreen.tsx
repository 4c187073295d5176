import { RotateCw, Sparkles } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { formatCount } from '../../core/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useStudy } from '../study/use-study.ts';
import { ExplanationList } from './ExplanationList.tsx';
import { MixNotice, RunNotice } from './notices.tsx';
import { useDialogs } from './use-dialogs.tsx';
import { useOverview, VariantContext } from './use-explanations.ts';
import { useIsRunning } from './use-run.ts';
import { VariantBar } from './VariantBar.tsx';

export function ExplanationsScreen() {
  const { id, settings } = useStudy();
  const [parameters, setParameters] = useSearchParams();
  const variant = settings.detectors.explanationVariants.find(({ name }) => name === parameters.get('variant'))?.name;
  const overview = useOverview(variant);
  const isRunning = useIsRunning(id);
  const { actions, dialogs } = useDialogs();
  const { done = 0, failed = 0, missing = 0 } = overview.data?.counts ?? {};
  const buttons = (
    <>
      {done > 0 && !variant && (
        <button type="button" disabled={isRunning} onClick={() => actions.ask({ kind: 'uniform' })}>
          Explain all with one LLM
        </button>
      )}
      {failed > 0 && (
        <button type="button" disabled={isRunning} onClick={() => actions.ask({ kind: 'failed', variant })}>
          <RotateCw />
          Retry {formatCount(failed)} failed
        </button>
      )}
      {missing > 0 && (
        <button
          type="button"
          className="primary"
          disabled={isRunning}
          onClick={() => actions.ask({ kind: 'missing', variant })}
        >
          <Sparkles />
          Explain {formatCount(missing + failed)}
        </button>
      )}
    </>
  );
  return (
    <Screen title="Explanations" question="What does each function do, in one sentence?" actions={buttons}>
      <VariantBar
        variant={variant}
        isRunning={isRunning}
        onChoose={(chosen) => setParameters(chosen ? { variant: chosen } : {})}
        onAdd={() => actions.ask({ kind: 'variants', runs: 1 })}
      />
      <RunNotice actions={actions} />
      <VariantContext value={variant}>
        <Loaded query={overview}>
          {({ counts, sources }) => (
            <>
              <MixNotice sources={sources} />
              <ExplanationList counts={counts} actions={actions} />
            </>
          )}
        </Loaded>
        {dialogs}
      </VariantContext>
    </Screen>
  );
}

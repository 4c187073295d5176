import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, formatCount } from '../../core/format.ts';
import type { Overview } from '../../engine/explain/overview.ts';
import { isJudging } from '../../engine/explain/request.ts';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';
import { useStudy } from '../study/use-study.ts';
import type { ExplainActions } from './use-dialogs.tsx';
import { dismissRun, useLastRun } from './use-run.ts';

const NAMED_SOURCES = 4;

interface MixProps {
  sources: Overview['sources'];
  action?: ReactNode;
  judging?: boolean;
}

/** Shows nothing unless there is more than one source. */
export function MixNotice({ sources, action, judging }: MixProps) {
  if (sources.length < 2) return null;
  const named = sources.slice(0, NAMED_SOURCES).map(([name, count]) => `${formatCount(count)} from ${name}`);
  if (sources.length > NAMED_SOURCES) named.push('others');
  return (
    <Notice tone="warn" action={action}>
      These {judging ? 'judgements' : 'explanations'} are mixed: {new Intl.ListFormat('en').format(named)}.{' '}
      {judging
        ? 'Each LLM has its own scale, so one threshold may not fit all.'
        : 'Each LLM and prompt words things its own way, so scores across them are lower than they should be.'}
    </Notice>
  );
}

/** How the study's last run in this tab ended, if that was a run of this kind. */
export function RunNotice({ actions, judging = false }: { actions: ExplainActions; judging?: boolean }) {
  const { id } = useStudy();
  const { request, report, error } = useLastRun(id) ?? {};
  if (!request || isJudging(request.scope) !== judging) return null;
  if (!report) return <ErrorNotice error={error} onRetry={() => actions.ask(request.scope)} />;
  const { done, failed, samples } = report;
  if (failed === 0 && ['chosen', 'pair'].includes(request.scope.kind)) return null;
  const dismiss = (
    <button type="button" className="quiet small" aria-label="Dismiss" onClick={() => dismissRun(id)}>
      <X />
    </button>
  );
  const first = samples[0];
  return (
    <Notice tone={failed > 0 ? 'warn' : 'good'} action={dismiss}>
      {judging
        ? `Judged ${counted(done, 'pair')}.`
        : request.scope.kind === 'variants'
          ? `Wrote ${counted(done, 'explanation')}.`
          : `Explained ${counted(done, 'function')}.`}
      {first &&
        'failure' in first.outcome &&
        ` ${formatCount(failed)} failed, ${failed > 1 ? 'such as ' : ''}${first.title}: ${first.outcome.failure}`}
    </Notice>
  );
}

import { RotateCw, Sparkles } from 'lucide-react';
import type { JudgementEvidence as Judgement } from '../../../core/detectors/llm-direct/detector.ts';
import { readRating } from '../../../core/llm/rating.ts';
import { RunNotice } from '../../explain/notices.tsx';
import { useDialogs } from '../../explain/use-dialogs.tsx';
import { useIsRunning, useLastRun } from '../../explain/use-run.ts';
import { useStudy } from '../../study/use-study.ts';
import type { EvidenceProps } from './views.ts';

const ASK_LABELS = { done: 'Ask again', failed: 'Retry', missing: 'Ask the LLM' };

export function JudgementEvidence({ a, b, evidence: { record } }: EvidenceProps<Judgement>) {
  const { actions, dialogs } = useDialogs();
  const { id } = useStudy();
  const isRunning = useIsRunning(id);
  const run = useLastRun(id);
  // A failure that is shown as the pair's record needs no second notice.
  const isNews = run?.request.scope.kind === 'pair' && (record?.status !== 'failed' || run.error !== undefined);
  return (
    <>
      <section className="card explanation" aria-label="Judgement">
        {record?.status === 'done' && (
          <p>
            <strong>{readRating(record.text)} of 10.</strong>{' '}
            {!/^[\d.]+$/.test(record.text) && `The LLM answered: “${record.text}”`}
          </p>
        )}
        {record?.status === 'failed' && <p className="failure">{record.reason}</p>}
        {!record && <p>This pair has not been judged, so it has no score. Nothing is sent until you ask.</p>}
        <button
          type="button"
          className={record ? undefined : 'primary'}
          disabled={isRunning}
          onClick={() => actions.ask({ kind: 'pair', a: a.id, b: b.id })}
        >
          {record ? <RotateCw /> : <Sparkles />}
          {ASK_LABELS[record?.status ?? 'missing']}
        </button>
      </section>
      {isNews && <RunNotice actions={actions} judging />}
      {dialogs}
    </>
  );
}

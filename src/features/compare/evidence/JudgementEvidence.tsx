import { RotateCw, Sparkles } from 'lucide-react';
import type { JudgementEvidence as Judgement } from '../../../core/detectors/llm-direct/detector.ts';
import { readRating } from '../../../core/llm/rating.ts';
import { RunNotice } from '../../explain/notices.tsx';
import { useDialogs } from '../../explain/use-dialogs.tsx';
import { useIsRunning } from '../../explain/use-run.ts';
import { useStudy } from '../../study/use-study.ts';
import type { EvidenceProps } from './views.ts';

const ASK_LABELS = { done: 'Ask again', failed: 'Retry', missing: 'Ask the LLM' };

export function JudgementEvidence({ a, b, evidence: { record } }: EvidenceProps<Judgement>) {
  const { actions, dialogs } = useDialogs();
  const isRunning = useIsRunning(useStudy().id);
  return (
    <>
      <section className="card explanation" aria-label="Judgement">
        {record?.status === 'done' && (
          <p>
            <strong>{readRating(record.text)} of 10.</strong> The LLM's whole answer: “{record.text}”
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
      {record?.status !== 'failed' && <RunNotice actions={actions} judging />}
      {dialogs}
    </>
  );
}

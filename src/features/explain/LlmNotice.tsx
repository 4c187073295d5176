import { Link } from 'react-router';
import { detectorEntry, readsExplanations } from '../../core/detectors/registry.ts';
import { counted, formatCount } from '../../core/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { MixNotice, RunNotice } from './notices.tsx';
import { topPairsOf } from './ScopeFields.tsx';
import { useDialogs } from './use-dialogs.tsx';
import { useOverview, WATCH } from './use-explanations.ts';
import { useIsRunning } from './use-run.ts';

function ExplanationsNotice({ variant, isNeeded }: { variant?: string; isNeeded: boolean }) {
  const { id, fragmentCount } = useStudy();
  const overview = useOverview(variant).data;
  if (!overview || (overview.counts.done === 0 && !isNeeded)) return null;
  const lacking = fragmentCount - overview.counts.done;
  const query = variant === undefined ? '' : `?${new URLSearchParams({ variant })}`;
  const link = (
    <Link className="button small" to={studyPath(id, 'explanations') + query}>
      Open Explanations
    </Link>
  );
  return (
    <>
      {lacking > 0 && (
        <Notice action={link}>
          No explanation{variant && ` in “${variant}”`}, and so no score by explanation, for {formatCount(lacking)} of{' '}
          {formatCount(fragmentCount)}.
        </Notice>
      )}
      <MixNotice sources={overview.sources} action={link} />
    </>
  );
}

function JudgementsNotice() {
  const { id, pairCount } = useStudy();
  const { actions, dialogs } = useDialogs();
  const isRunning = useIsRunning(id);
  const judgements = useEngine([id, 'judgements'], (api) => api.explain.judgements(id), { watch: WATCH }).data;
  if (!judgements) return null;
  const { done, failed, sources } = judgements;
  const ask = (
    <button
      type="button"
      className={done === 0 ? 'primary small' : 'small'}
      disabled={isRunning}
      onClick={() => actions.ask(pairCount > 0 ? { kind: 'listed' } : topPairsOf('syntax'))}
    >
      Judge pairs…
    </button>
  );
  return (
    <>
      <Notice action={ask}>
        The LLM has judged {done === 0 ? 'no pair yet' : counted(done, 'pair')}
        {failed > 0 && `, and failed on ${formatCount(failed)}`}. Only a judged pair has a score, and nothing is sent
        until you ask.
      </Notice>
      <RunNotice actions={actions} judging />
      <MixNotice sources={sources} judging />
      {dialogs}
    </>
  );
}

/** For screens that show a detector's scores: says what it lacks from an LLM, or has from several, and how to ask. */
export function LlmNotice({ detector }: { detector: string }) {
  const { needs, storedVariant } = detectorEntry(detector);
  if (needs.includes('judgements')) return <JudgementsNotice />;
  if (!readsExplanations(detector)) return null;
  return <ExplanationsNotice variant={storedVariant} isNeeded={needs.includes('explanations')} />;
}

import { Link } from 'react-router';
import { formatCount } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import { useStudy } from '../study/use-study.ts';
import { MixNotice } from './notices.tsx';
import { useOverview } from './use-explanations.ts';

/** For screens that show scores made from explanations: says where some are missing, or are mixed. */
export function ExplanationsNotice() {
  const { id, fragmentCount } = useStudy();
  const overview = useOverview().data;
  if (!overview) return null;
  const lacking = fragmentCount - overview.counts.done;
  const link = (
    <Link className="button small" to={studyPath(id, 'explanations')}>
      Open Explanations
    </Link>
  );
  return (
    <>
      {lacking > 0 && (
        <Notice action={link}>
          No explanation, and so no score by explanation, for {formatCount(lacking)} of {formatCount(fragmentCount)}.
        </Notice>
      )}
      <MixNotice sources={overview.sources} action={link} />
    </>
  );
}

import { isCancellation } from '../../core/job.ts';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';

/** An import is saved whole or not at all, so cancelling keeps nothing. */
export function ImportError({ error }: { error: unknown }) {
  if (isCancellation(error)) return <Notice>Cancelled. Nothing was changed.</Notice>;
  return error ? (
    <div className="import-error">
      <ErrorNotice error={error} />
    </div>
  ) : null;
}

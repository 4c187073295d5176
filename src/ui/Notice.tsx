import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../core/fault.ts';
import { isCancellation } from '../core/job.ts';

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', action, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div>{children}</div>
      {action}
    </div>
  );
}

/** Shows nothing where there is no error. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  if (!error) return null;
  const cancelled = isCancellation(error);
  const retry = onRetry && (
    <button type="button" className="small" onClick={() => onRetry()}>
      {cancelled ? 'Resume' : 'Try again'}
    </button>
  );
  return (
    <Notice tone={cancelled ? 'info' : 'bad'} action={retry}>
      {cancelled ? 'Cancelled. What was finished is kept.' : messageOf(error)}
    </Notice>
  );
}

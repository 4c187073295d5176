import { useStore } from 'zustand';
import { formatBytes, formatCount, formatDuration } from '../../core/format.ts';
import type { Progress } from '../../core/job.ts';
import { engine, runningJobs } from '../../engine/client.ts';
import type { RunningJob } from '../../engine/jobs.ts';

function amountDone({ done, total, unit }: Progress): string {
  const format = unit === 'bytes' ? formatBytes : formatCount;
  if (total > 0) return `${format(done)} of ${format(total)}`;
  return done > 0 ? format(done) : '';
}

function JobProgress({ job: { id, title, progress, secondsLeft } }: { job: RunningJob }) {
  const details = [progress && amountDone(progress), secondsLeft && `about ${formatDuration(secondsLeft)} left`];
  return (
    <div className="card job">
      <strong className="clipped">{title}</strong>
      <button type="button" className="small" onClick={() => engine().jobs.cancel(id)}>
        Cancel
      </button>
      <progress aria-label={title} {...(progress?.total ? { value: progress.done, max: progress.total } : {})} />
      <p className="hint">
        {progress?.stage}
        <br />
        {details.filter(Boolean).join(', ')}
      </p>
    </div>
  );
}

export function JobTray() {
  const jobs = useStore(runningJobs);
  return (
    <aside className="job-tray" aria-label="Work in progress">
      {jobs.map((job) => (
        <JobProgress key={job.id} job={job} />
      ))}
    </aside>
  );
}

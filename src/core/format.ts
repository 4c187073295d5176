export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** "1 pair", "2,000 pairs". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

export function formatScore(score: number): string {
  return Number.isNaN(score) ? '–' : score.toFixed(3);
}

export function formatPercent(share: number, decimals = 1): string {
  return Number.isNaN(share) ? '–' : `${(100 * share).toFixed(decimals)}%`;
}

export function formatBytes(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${(bytes / 1e6).toFixed(1)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}

/** A limit of size, in megabytes as the docs state it. */
export function formatLimit(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

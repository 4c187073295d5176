import { readFileSync } from 'node:fs';

/** The most memory that a running process has had resident, in bytes. Only Linux tells; elsewhere it is 0. */
export function peakMemory(pid) {
  try {
    return 1024 * Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** Of the largest tab, with its workers and Chromium's own code. */
export async function tabPeakMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => peakMemory(id)));
}

export const gigabytes = (bytes) => (bytes > 0 ? `${(bytes / 1e9).toFixed(2)} GB` : 'not measured');

const LIMIT_MS = 100;

/** Watches the page's main thread from now on. The function that it gives makes a row of the longest task so far. */
export async function watchLongTasks(page) {
  const longest = await page.evaluateHandle(`(() => {
    const longest = { ms: 0 };
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longest.ms = Math.max(longest.ms, duration);
    }).observe({ type: 'longtask' });
    return longest;
  })()`);
  return async (when) => {
    const { ms } = await longest.jsonValue();
    return {
      measure: `Longest main-thread task ${when}`,
      ours: ms > 0 ? `${ms} ms` : 'under 50 ms',
      target: `${LIMIT_MS} ms`,
      met: ms <= LIMIT_MS,
    };
  };
}

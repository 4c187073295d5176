/** The one way out of this site, for pages and workers alike. `purpose` is a few words for the user's log. */
export function outsideFetch(_purpose: string): typeof fetch {
  return (input, init) => fetch(input, { ...init, credentials: 'omit', referrerPolicy: 'no-referrer' });
}

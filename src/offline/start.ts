import { keepFiles, missingFiles } from './keep.ts';
import { WORKER_PATH } from './site.ts';

/** How long a first visit waits for the service worker, before it shows the app without it. */
const MOST_WAIT_MS = 3000;
/** The first screen and its work come before the scripts of all the others. */
const KEEP_SCRIPTS_AFTER_MS = 3000;
const RELOADED = 'clonescope-reloaded';

function settled(worker: ServiceWorker | null): Promise<void> {
  return new Promise((resolve) => {
    const check = () => (!worker || ['activated', 'redundant'].includes(worker.state)) && resolve();
    worker?.addEventListener('statechange', check);
    check();
  });
}

/** Resolves to whether a reload would isolate the page. */
async function install(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register(WORKER_PATH);
  await settled(registration.active ?? registration.installing ?? registration.waiting);
  return registration.active !== null && !crossOriginIsolated;
}

/** A host drops the old scripts at an update, so a tab that stays open must have its own. */
async function keepScripts(): Promise<void> {
  await navigator.serviceWorker.ready;
  await new Promise((resolve) => setTimeout(resolve, KEEP_SCRIPTS_AFTER_MS));
  await keepFiles((await missingFiles())?.filter(({ keptOn }) => keptOn !== 'use') ?? []);
}

async function needsReload(): Promise<boolean> {
  // Where reloading does not help, as in a frame, once is enough.
  const hasReloaded = sessionStorage.getItem(RELOADED) !== null;
  sessionStorage.removeItem(RELOADED);
  if (hasReloaded || navigator.serviceWorker.controller) return false;
  const tooLate = new Promise<false>((resolve) => setTimeout(resolve, MOST_WAIT_MS, false));
  return Promise.race([install(), tooLate]);
}

/**
 * Puts the page under the service worker, then calls `show`. Isolation can take a reload, and that happens
 * only in place of `show`, while the user can have typed nothing. The app works where there is no service worker too.
 */
export async function startOffline(show: () => void): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return show();
  if (await needsReload().catch(() => false)) {
    sessionStorage.setItem(RELOADED, '');
    return location.reload();
  }
  show();
  // What fails here is tried again at the next visit.
  keepScripts().catch(() => {});
}

// Serves one version of the site, offline and cross-origin isolated. It answers and fetches only the files that the
// build lists, so every other request, an LLM's included, goes its own way and is never seen in a cache.
import { inLanes } from '../core/lanes.ts';
import { isolatedResponse, KeptFiles } from './kept-files.ts';
import { MISSING_PATH, type Site, type SiteFile } from './site.ts';

// TypeScript cannot load the types of a service worker beside those of a page.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: unknown): void;
  respondWith(response: Response | Promise<Response>): void;
}

declare const SITE: Site;
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const LANES = 4;
const root = registration.scope;
const kept = new KeptFiles(root);
const fileByUrl = new Map(SITE.files.map((file) => [new URL(file.path, root).href, file]));

/** An update counts as installed only once it can do offline all that the version before it could. */
async function install(): Promise<void> {
  const used = new Set(registration.active ? await kept.successors(SITE.files) : []);
  const isNeeded = (file: SiteFile) =>
    file.keptOn === 'install' || used.has(file) || (used.size > 0 && file.keptOn === 'visit');
  await inLanes(await kept.missing(SITE.files.filter(isNeeded)), LANES, (file) => kept.keep(file));
}

async function serve(file: SiteFile, event: WorkerEvent): Promise<Response> {
  const { response, finished } = await kept.get(file);
  event.waitUntil(finished);
  return response;
}

addEventListener('install', (event) => event.waitUntil(install()));

// The browser activates a version only once no tab is left on the one before. Hurrying it with `skipWaiting`
// can stall a page that is loading.
addEventListener('activate', (event) => event.waitUntil(Promise.all([clients.claim(), kept.dropAllBut(SITE.files)])));

addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const [url] = event.request.url.split(/[?#]/);
  const file = fileByUrl.get(url);
  if (file) event.respondWith(serve(file, event));
  else if (url === root + MISSING_PATH) event.respondWith(kept.missing(SITE.files).then((all) => Response.json(all)));
  else if (url === root || url === `${root}index.html`) event.respondWith(isolatedResponse(SITE.page, 'text/html'));
});

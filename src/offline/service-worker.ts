// Serves one version of the site, offline and cross-origin isolated. It answers and fetches only the build's own
// files, so every other request, an LLM's included, goes its own way and is never seen in a cache.
import { inLanes } from '../core/lanes.ts';
import { isolatedResponse, KeptFiles } from './kept-files.ts';
import { MISSING_PATH, type Site, type SiteFile } from './site.ts';

// TypeScript cannot load the types of a service worker beside those of a page.
interface WorkerEvent extends Pick<MessageEvent, 'ports'> {
  readonly request: Request;
  readonly resultingClientId: string;
  waitUntil(work: unknown): void;
  respondWith(response: Response | Promise<Response>): void;
}

declare const SITE: Site;
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ id: string; url: string }[]> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const LANES = 4;
const root = registration.scope;
const kept = new KeptFiles(root);
const fileByUrl = new Map(SITE.files.map((file) => [new URL(file.path, root).href, file]));
/** The tabs that have had this version's page since the worker last woke. */
const ownTabs = new Set<string>();

async function openTabs() {
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(root));
}

/** An update counts as installed only once it can do offline all that the version before it could. */
async function install(): Promise<void> {
  const used = new Set(registration.active ? await kept.successors(SITE.files) : []);
  const isNeeded = (file: SiteFile) =>
    file.keptOn === 'install' || used.has(file) || (used.size > 0 && file.keptOn === 'visit');
  await inLanes(await kept.missing(SITE.files.filter(isNeeded)), LANES, (file) => kept.keep(file));
}

/** A waiting version is asked this by a page that has shown nothing yet. Any other tab still needs the old one. */
async function takeOverIfAlone(port: MessagePort): Promise<void> {
  const isAlone = (await openTabs()).length <= 1;
  port.postMessage(isAlone);
  if (isAlone) await skipWaiting();
}

async function serve(file: SiteFile, event: WorkerEvent): Promise<Response> {
  const { response, finished } = await kept.get(file);
  event.waitUntil(finished);
  return response;
}

function servePage(event: WorkerEvent): Response {
  ownTabs.add(event.resultingClientId);
  return isolatedResponse(SITE.page, 'text/html');
}

/** Each page asks this once it has settled, which is also the time to drop what no tab and no update needs. */
async function listMissing(): Promise<Response> {
  const isOnlyVersion = (await openTabs()).every(({ id }) => ownTabs.has(id));
  if (isOnlyVersion && !registration.installing && !registration.waiting) await kept.dropAllBut(SITE.files);
  return Response.json(await kept.missing(SITE.files));
}

addEventListener('install', (event) => event.waitUntil(install()));

addEventListener('activate', (event) => event.waitUntil(clients.claim()));

addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const [url] = event.request.url.split(/[?#]/);
  const file = fileByUrl.get(url);
  if (file) event.respondWith(serve(file, event));
  else if (url === root + MISSING_PATH) event.respondWith(listMissing());
  else if (url === root || url === `${root}index.html`) event.respondWith(servePage(event));
  else if (url.startsWith(`${root}assets/`)) event.respondWith(kept.getEarlier(url));
});

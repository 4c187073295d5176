import { findBase } from '../../core/detectors/codebert/base-name.ts';
import { DEFAULT_MODEL, defaultModelFiles, modelId } from '../../core/embedding/default-model.ts';
import { downloadFiles, type ModelFiles } from '../../core/embedding/download.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import { storedModel, storedModels } from './model-store.ts';

// Built scripts lie one folder under the site, which may be at any path.
const SITE = import.meta.env.DEV ? '/' : '../';
const SITE_FILES = defaultModelFiles(new URL(`${SITE}models/${DEFAULT_MODEL.id}/`, import.meta.url).href);

/** Some hosts answer a missing file with their index page. A host that cannot be reached is taken to have it. */
export function siteHasDefaultModel(): Promise<boolean> {
  return fetch(SITE_FILES[SITE_FILES.length - 1].url, { method: 'HEAD', cache: 'no-cache' }).then(
    ({ status, headers }) => status >= 500 || (status < 400 && !headers.get('content-type')?.includes('html')),
    () => true,
  );
}

function notHere(name: string): Fault {
  return new Fault(
    `The embedding model ${modelId(name)} is not in this browser.`,
    'Download it, or load it from a folder, under Models in Settings.',
  );
}

async function fromSite(job: Job): Promise<ModelFiles> {
  try {
    return await downloadFiles(SITE_FILES, (input, init) => fetch(input, init), job);
  } catch (error) {
    job.signal.throwIfAborted();
    throw (await siteHasDefaultModel()) ? error : notHere(DEFAULT_MODEL.name);
  }
}

let siteCopy: Promise<ModelFiles> | undefined;

/** Never asks another host: a study that names a model must not start a download. */
export async function modelFiles(name: string, job: Job): Promise<ModelFiles> {
  const stored = (await storedModel(name)) ?? findBase(name, await storedModels());
  if (stored) return stored.files;
  if (name !== DEFAULT_MODEL.name) throw notHere(name);
  // Jobs share one download. Where it fails or is cancelled, the next job makes its own.
  siteCopy = siteCopy?.catch(() => fromSite(job)) ?? fromSite(job);
  return siteCopy;
}

import { contentKey } from '../../core/cache.ts';
import { Fault } from '../../core/fault.ts';
import type { Job } from '../../core/job.ts';
import { hashOfBytes } from '../../offline/site.ts';
import { findStudy, listStudies } from '../../storage/studies.ts';
import { importFile } from './files.ts';

function urlOnSite(path: string, page: string): URL {
  const url = URL.canParse(path, page) ? new URL(path, page) : undefined;
  const { protocol, host } = new URL(page);
  if (path !== '' && url?.protocol === protocol && url.host === host) return url;
  throw new Fault('This link names no file on this site.', 'Download the study file, and import it under Studies.');
}

/**
 * `path` is read from `page`. The id follows from the address and the content, so a link leads back to the same study,
 * and a changed file becomes a new one and overwrites nobody's marks.
 */
export async function openStudyByUrl(path: string, page: string, job: Job): Promise<string> {
  const url = urlOnSite(path, page);
  const idStart = `${contentKey('link', url.pathname, url.search).slice(0, 8)}-`;
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-cache', signal: job.signal }).catch(() => {});
  job.signal.throwIfAborted();
  if (!response?.ok) {
    const earlier = (await listStudies()).filter(({ id }) => id.startsWith(idStart));
    if (earlier.length > 0) return earlier[0].id;
    const cause = response ? `This site answered ${response.status} for "${path}".` : `"${path}" could not be fetched.`;
    throw new Fault(cause, 'Check the link and the connection.');
  }
  const blob = await response.blob();
  const studyId = idStart + (await hashOfBytes(await blob.arrayBuffer()));
  return navigator.locks.request(studyId, async () =>
    (await findStudy(studyId)) ? studyId : importFile({ path, blob }, studyId, job),
  );
}

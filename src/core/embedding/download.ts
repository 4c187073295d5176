import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Fault } from '../fault.ts';
import { formatCount } from '../format.ts';
import type { Job } from '../job.ts';

export interface RemoteFile {
  /** Inside the model's folder. */
  readonly path: string;
  readonly url: string;
  readonly bytes: number;
  readonly sha256?: string;
}

/** By path inside the model's folder. */
export type ModelFiles = Readonly<Record<string, Blob>>;

const STALL_MS = 60_000;
const RETRY = 'Check the connection and try again.';

export function totalBytes(files: readonly { bytes: number }[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Throws where the bytes are not the ones that were listed. */
async function downloadFile(
  file: RemoteFile,
  request: typeof fetch,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const what = `The download of ${file.path} from ${new URL(file.url).host}`;
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let watchdog = watch();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const hash = sha256.create();
  let received = 0;
  try {
    // Revalidating keeps a damaged copy in the browser's cache from failing every retry.
    const response = await request(file.url, { cache: 'no-cache', signal: AbortSignal.any([signal, stalled.signal]) });
    if (!response.ok || !response.body) throw new Fault(`${what} failed with status ${response.status}.`, RETRY);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      chunks.push(part.value);
      hash.update(part.value);
      received += part.value.length;
      onBytes(part.value.length);
      if (received > file.bytes) break;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Fault) throw error;
    if (received === 0) throw new Fault(`${what} got no answer.`, RETRY, { cause: error });
  } finally {
    clearTimeout(watchdog);
    stalled.abort();
  }
  if (received < file.bytes) {
    throw new Fault(`${what} was cut off after ${formatCount(received)} of ${formatCount(file.bytes)} bytes.`, RETRY);
  }
  if (received > file.bytes || (file.sha256 && bytesToHex(hash.digest()) !== file.sha256)) {
    throw new Fault(`${what} gave other bytes than the model's.`, 'Try again, on another network if it repeats.');
  }
  return new Blob(chunks);
}

/** Resolves only once every file is whole and matches its hash. */
export async function downloadFiles(
  files: readonly RemoteFile[],
  request: typeof fetch,
  job: Job,
): Promise<ModelFiles> {
  const total = totalBytes(files);
  let done = 0;
  const onBytes = (count: number) => {
    done += count;
    job.report({ stage: 'Downloading the model', done, total, unit: 'bytes' });
  };
  const downloaded: Record<string, Blob> = {};
  for (const file of files) downloaded[file.path] = await downloadFile(file, request, job.signal, onBytes);
  return downloaded;
}

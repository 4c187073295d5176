import { createTarDecoder } from 'modern-tar';
import type { Job } from '../../job.ts';
import { checkLimit } from '../limits.ts';
import { stemOf } from '../paths.ts';
import { blobEntry, bytesEntry, type Entry, linkEntry } from './entry.ts';

/** A blob may be kept on disk, but costs more to make than a small file is worth. */
const SMALL_FILE = 1_000_000;

/** `room` is told of the bytes before they are kept, and throws once there are too many. */
async function keep(path: string, body: ReadableStream<Uint8Array>, room: (bytes: number) => void, job: Job) {
  const parts: Blob[] = [];
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  let pending = 0;
  const reader = body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    room(next.value.length);
    chunks.push(next.value.slice());
    pending += next.value.length;
    if (pending > SMALL_FILE) {
      parts.push(new Blob(chunks));
      chunks = [];
      pending = 0;
    }
    await job.breathe();
  }
  if (parts.length > 0) return blobEntry({ path, blob: new Blob([...parts, ...chunks]) });
  const bytes = new Uint8Array(pending);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytesEntry(path, bytes.length, async () => bytes);
}

/** Reads a tar, a gzipped tar, or one gzipped file. None has an index, so the content is kept as it passes. */
export async function listStream(archive: Entry, unpackedSoFar: number, job: Job): Promise<Entry[]> {
  let unpacked = unpackedSoFar;
  const room = (bytes: number) => {
    unpacked += bytes;
    checkLimit('unpackedBytes', unpacked, archive.path);
    job.report({ stage: 'Unpacking', done: unpacked, total: 0, unit: 'bytes' });
  };
  const blob = await archive.blob();
  // Browsers unzip some downloads and keep the name, so the content decides.
  const gzipped = new Uint8Array(await blob.slice(0, 2).arrayBuffer()).join() === '31,139';
  const stream = gzipped ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob.stream();
  if (!/\.(tar|tgz|tar\.gz)$/i.test(archive.path)) return [await keep(stemOf(archive.path), stream, room, job)];

  const entries: Entry[] = [];
  const byName = new Map<string | undefined, Entry>();
  const reader = stream.pipeThrough(createTarDecoder({ strict: true })).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const { header, body } = next.value;
    checkLimit('unpackedBytes', unpacked + header.size, archive.path);
    if (header.type === 'file') {
      const entry = await keep(header.name, body, room, job);
      entries.push(entry);
      byName.set(header.name, entry);
    } else {
      await body.cancel();
      // tar stores a file that has several names only under the first.
      const same = header.type === 'link' && byName.get(header.linkname);
      if (header.linkname) entries.push(same ? { ...same, path: header.name } : linkEntry(header.name));
    }
    checkLimit('entries', entries.length, archive.path);
  }
  return entries;
}

import { BlobReader, BlobWriter, configure, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import CRC32 from 'crc-32';
import { inflateSync } from 'fflate';
import { Fault } from '../../fault.ts';
import type { Job } from '../../job.ts';
import { checkLimit } from '../limits.ts';
import { decode } from '../text.ts';
import { blobEntry, bytesEntry, type Entry, linkEntry } from './entry.ts';

configure({ useWebWorkers: false });

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER = { size: 30, nameLength: 26, extraLength: 28, longest: 30 + 2 * 0xffff };
/** Deflate expands a thousandfold at most, so an entry of this size that lies about itself costs under a second. */
const SMALL_ENTRY = 100_000;
const WINDOW = 4_000_000;

/** One read of the blob serves the many small entries that follow each other. */
function windowsOn(blob: Blob) {
  let window = { start: 0, end: 0, buffer: Promise.resolve(new ArrayBuffer(0)) };
  return async (start: number, length: number) => {
    if (start < window.start || start + length > window.end) {
      window = { start, end: start + WINDOW, buffer: blob.slice(start, start + WINDOW).arrayBuffer() };
    }
    const offset = start - window.start;
    return new DataView(await window.buffer, offset);
  };
}

/** zip.js sets up streams for each entry, which takes ten times as long as inflating a source file. */
function inflateSmall(entry: FileEntry, view: DataView): Uint8Array {
  const { size, nameLength, extraLength } = LOCAL_HEADER;
  const start = view.byteOffset + size + view.getUint16(nameLength, true) + view.getUint16(extraLength, true);
  const packed = new Uint8Array(view.buffer, start, entry.compressedSize);
  const out = new Uint8Array(entry.uncompressedSize);
  const bytes = entry.compressionMethod === STORED ? packed : inflateSync(packed, { out });
  if (CRC32.buf(bytes) >>> 0 !== entry.signature) throw new Error('its checksum is wrong');
  return bytes;
}

/** Names without the UTF-8 flag are in the code page of the system that zipped them, which shows best in all at once. */
async function namesOf(entries: readonly FileEntry[]): Promise<string[]> {
  const legacy = new Set(
    entries.filter((entry) => !entry.filenameUTF8 && entry.rawFilename.some((byte) => byte > 127)),
  );
  const sample = [...legacy].slice(0, 1000).flatMap((entry) => [...entry.rawFilename, 10]);
  const encoding = (await decode(Uint8Array.from(sample)))?.encoding;
  // Western Windows writes DOS's code page, which TextDecoder lacks and zip.js assumes.
  const decoder = encoding && !/^(windows|koi8)/.test(encoding) ? new TextDecoder(encoding) : undefined;
  return entries.map((entry) => (decoder && legacy.has(entry) ? decoder.decode(entry.rawFilename) : entry.filename));
}

export async function listZip(archive: Entry, job: Job): Promise<Entry[]> {
  const blob = await archive.blob();
  const files: FileEntry[] = [];
  for await (const entry of new ZipReader(new BlobReader(blob)).getEntriesGenerator()) {
    if (!entry.directory && !entry.filename.endsWith('\\')) files.push(entry);
    checkLimit('entries', files.length, archive.path);
    await job.breathe();
  }
  if (files.some((file) => file.encrypted)) throw new Fault('It has a password.', 'Unpack it and import the folder.');

  const names = await namesOf(files);
  const viewAt = windowsOn(blob);
  return files.map((file, index) => {
    const path = names[index];
    if (file.symlink) return linkEntry(path);
    if (file.compressedSize <= SMALL_ENTRY && [STORED, DEFLATED].includes(file.compressionMethod)) {
      const length = LOCAL_HEADER.longest + file.compressedSize;
      return bytesEntry(path, file.uncompressedSize, async () => inflateSmall(file, await viewAt(file.offset, length)));
    }
    const unpacked = () => file.getData<Blob>(new BlobWriter(), { signal: job.signal, checkSignature: true });
    const bytes = async () => blobEntry({ path, blob: await unpacked() }).bytes();
    return { path, size: file.uncompressedSize, bytes, blob: unpacked };
  });
}

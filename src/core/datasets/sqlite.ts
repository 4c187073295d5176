import initialise, { type Database, type Sqlite3Result } from '@sqlite.org/sqlite-wasm';
import type { Entry } from './entries/entry.ts';

export type { Database };

declare const FileReaderSync: (new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer }) | undefined;

type ReadSync = NonNullable<Entry['readSync']>;

async function readerOf(entry: Entry): Promise<ReadSync> {
  if (entry.readSync) return entry.readSync;
  if (typeof FileReaderSync === 'undefined') {
    const bytes = await entry.bytes();
    return (offset, length) => bytes.subarray(offset, offset + length);
  }
  const [blob, reader] = [await entry.blob(), new FileReaderSync()];
  return (offset, length) => new Uint8Array(reader.readAsArrayBuffer(blob.slice(offset, offset + length)));
}

/** Opens a database read-only through a VFS (sqlite.org/vfs.html) that fetches just the pages that a query touches. */
export async function withDatabase(entry: Entry, use: (database: Database) => Promise<void>): Promise<void> {
  const read = await readerOf(entry);
  // Otherwise it starts workers for kinds of storage that are never used.
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs: { opfs: true, 'opfs-wl': true } } } });
  // An instance of its own, so that its memory goes when the import ends.
  const { capi, wasm, oo1, vfs: installer } = await initialise();
  const io = new capi.sqlite3_io_methods();
  const vfs = new capi.sqlite3_vfs();
  const done = () => capi.SQLITE_OK;
  Object.assign(io, { $iVersion: 1 });
  Object.assign(vfs, { $iVersion: 1, $szOsFile: 8, $mxPathname: 512 });
  installer.installVfs({
    io: {
      struct: io,
      methods: {
        xRead(_file, destination, length, offset) {
          const bytes = read(Number(offset), length);
          wasm
            .heap8u()
            .fill(0, destination, destination + length)
            .set(bytes, destination);
          return bytes.length < length ? capi.SQLITE_IOERR_SHORT_READ : capi.SQLITE_OK;
        },
        xFileSize(_file, size) {
          wasm.poke64(size, BigInt(entry.size));
          return capi.SQLITE_OK;
        },
        // An immutable file needs no lock and has no journal.
        xDeviceCharacteristics: () => capi.SQLITE_IOCAP_IMMUTABLE as Sqlite3Result,
        xFileControl: () => capi.SQLITE_NOTFOUND,
        xClose: done,
        xLock: done,
        xUnlock: done,
      },
    },
    vfs: {
      struct: vfs,
      name: 'blob',
      methods: {
        xOpen(_vfs, _name, file) {
          wasm.pokePtr(file, io.pointer);
          return capi.SQLITE_OK;
        },
        xFullPathname(_vfs, name, length, output) {
          wasm.cstrncpy(output, name, length);
          return capi.SQLITE_OK;
        },
      },
    },
  });
  const database = new oo1.DB({ filename: 'input', flags: 'r', vfs: 'blob' });
  try {
    await use(database);
  } finally {
    database.close();
  }
}

/** A file as the user gave it. */
export interface InputFile {
  /** From the dropped folder down, with either kind of slash. */
  readonly path: string;
  readonly blob: Blob;
  /** Why it cannot be opened, as for a broken link or a folder that is locked. */
  readonly failure?: string;
  /** Reads a range without waiting, as SQLite needs. A worker can do that with any blob; Node needs this. */
  readonly readSync?: (offset: number, length: number) => Uint8Array;
}

import isolation from './isolation.json' with { type: 'json' };
import { hashOfBytes, type SiteFile } from './site.ts';

/** `assets/worker-CWjPNTKC.js` and its next version have the same stem. */
const stemOf = (url: string) => url.replace(/(-[\w-]{8})?(\.\w+)\?\w+$/, '$2');

export function isolatedResponse(body: BodyInit, type: string | null): Response {
  return new Response(body, { headers: { ...isolation, 'Content-Type': type ?? 'application/octet-stream' } });
}

/** The site's files in the browser's cache. They are keyed by content, so versions share what did not change. */
export class KeptFiles {
  private readonly storing = new Set<Promise<void>>();
  private readonly cacheName: string;

  constructor(private readonly root: string) {
    // Other sites may share the origin, as on GitHub Pages.
    this.cacheName = `clonescope ${root}`;
  }

  /** The kept copy, else the host's, which is kept as it streams past. `finished` never rejects. */
  async get(file: SiteFile): Promise<{ response: Response; finished?: Promise<void> }> {
    const kept = await caches.match(this.keyOf(file), { cacheName: this.cacheName }).catch(() => undefined);
    if (kept) return { response: kept };
    const fetched = await this.fetch(file);
    if (fetched.status !== 200 || !fetched.body) return { response: fetched };
    const type = fetched.headers.get('Content-Type');
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let stored: Promise<void> | undefined;
    const { readable, writable } = new TransformStream({
      transform(chunk, controller) {
        chunks.push(chunk);
        controller.enqueue(chunk);
      },
      flush: () => {
        stored = this.store(file, new Blob(chunks), type).catch(() => {});
        this.storing.add(stored);
      },
    });
    const finished = fetched.body.pipeTo(writable).then(
      () => stored,
      () => {},
    );
    return { response: isolatedResponse(readable, type), finished };
  }

  /** Throws unless the file is then kept. */
  async keep(file: SiteFile): Promise<void> {
    const fetched = await this.fetch(file);
    await this.store(file, await fetched.blob(), fetched.headers.get('Content-Type'));
  }

  async missing(files: readonly SiteFile[]): Promise<SiteFile[]> {
    await Promise.all(this.storing);
    const keys = new Set(await this.keys());
    return files.filter((file) => !keys.has(this.keyOf(file)));
  }

  /** Those of the files of which some version is kept. */
  async successors(files: readonly SiteFile[]): Promise<SiteFile[]> {
    const stems = new Set((await this.keys()).map(stemOf));
    return files.filter((file) => stems.has(stemOf(this.keyOf(file))));
  }

  async dropAllBut(files: readonly SiteFile[]): Promise<void> {
    const [cache, wanted] = [await caches.open(this.cacheName), new Set(files.map((file) => this.keyOf(file)))];
    await Promise.all((await this.keys()).filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
  }

  private keyOf({ path, hash }: SiteFile): string {
    return `${new URL(path, this.root)}?${hash}`;
  }

  private async keys(): Promise<string[]> {
    return (await (await caches.open(this.cacheName)).keys()).map(({ url }) => url);
  }

  /** Nothing of the page's request is passed on, and no redirect to another origin is followed. */
  private fetch({ path }: SiteFile): Promise<Response> {
    const isNamedByContent = path.startsWith('assets/');
    return fetch(new URL(path, this.root), { mode: 'same-origin', cache: isNamedByContent ? 'default' : 'no-cache' });
  }

  /** The hash keeps out a cut-off download, a Wi-Fi login page and another version's file. */
  private async store(file: SiteFile, content: Blob, type: string | null): Promise<void> {
    if ((await hashOfBytes(await content.arrayBuffer())) !== file.hash)
      throw new Error(`${file.path} is not as built.`);
    await (await caches.open(this.cacheName)).put(this.keyOf(file), isolatedResponse(content, type));
  }
}

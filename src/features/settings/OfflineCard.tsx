import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useRef, useState } from 'react';
import { totalBytes } from '../../core/embedding/download.ts';
import { Fault } from '../../core/fault.ts';
import { formatBytes } from '../../core/format.ts';
import { GPU_RUNTIME, gpuKind } from '../../engine/embedding/runtimes.ts';
import { keepFiles, missingFiles } from '../../offline/keep.ts';
import type { SiteFile } from '../../offline/site.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';

/** The GPU's runtime is the site's largest file, and of no use without one. */
async function neededFiles(): Promise<SiteFile[] | null> {
  const hasGpu = (await gpuKind()) === 'real';
  return (await missingFiles())?.filter(({ path }) => hasGpu || !GPU_RUNTIME.wasm.endsWith(path)) ?? null;
}

function Fetching({ files, onEnd }: { files: readonly SiteFile[]; onEnd: () => Promise<unknown> }) {
  const [done, setDone] = useState(0);
  const controller = useRef(new AbortController());
  const fetching = useMutation({
    async mutationFn() {
      controller.current = new AbortController();
      const { signal } = controller.current;
      setDone(0);
      // What counts is what was kept, and that is asked below.
      await keepFiles(files, (count) => setDone((before) => before + count), signal).catch(() => {});
      signal.throwIfAborted();
      if ((await neededFiles())?.length) {
        throw new Fault('Some files could not be fetched or stored.', 'Check the connection and the free disk space.');
      }
      (await import('../learn/use-live.ts')).useWantsModel.setState({ isWanted: true });
      void navigator.storage.persist();
    },
    onSettled: onEnd,
  });
  const total = totalBytes(files);
  if (fetching.isPending) {
    return (
      <div className="row">
        <progress aria-label="Download" max={total} value={done} />
        <span className="hint">
          {formatBytes(done)} of {formatBytes(total)}
        </span>
        <button type="button" className="small" onClick={() => controller.current.abort()}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    <>
      <div className="row">
        <button type="button" onClick={() => fetching.mutate()}>
          <Download /> Get everything for offline use ({formatBytes(total)})
        </button>
      </div>
      <ErrorNotice error={fetching.error} />
    </>
  );
}

export function OfflineCard() {
  const needed = useQuery({ queryKey: ['offline'], queryFn: neededFiles, staleTime: 0, refetchOnWindowFocus: false });
  return (
    <section className="card stack">
      <h2>Offline</h2>
      <p className="muted">
        What you have used once works with the network off. Before a class, get the rest: every language, the embedding
        model, the trained detectors and Python.
      </p>
      <Loaded query={needed}>
        {(files) => {
          if (files?.length === 0) return <Notice tone="good">Everything is here, and works offline.</Notice>;
          if (files) return <Fetching files={files} onEnd={needed.refetch} />;
          return (
            <Notice tone="warn">
              This page is not set up for offline use. That takes a browser that allows service workers. If this one
              does, reload the page.
            </Notice>
          );
        }}
      </Loaded>
    </section>
  );
}

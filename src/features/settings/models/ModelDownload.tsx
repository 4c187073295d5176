import { Download } from 'lucide-react';
import { formatBytes } from '../../../core/format.ts';
import type { EncoderUse } from '../../../engine/embedding/api.ts';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { useEngineAction } from '../../study/use-engine.ts';
import { useModelAction } from './use-models.ts';

/** Two presses where the size is not known: the first asks for it, and only the second downloads. */
export function ModelDownload({ name, bytes, use }: { name: string; bytes?: number; use?: EncoderUse }) {
  const lookUp = useEngineAction((api) => api.models.lookUp(name));
  const download = useModelAction((models, pinned: string) => models.download(pinned, use));
  const found = bytes === undefined ? lookUp.data : { name, bytes };
  if (download.isSuccess) return <span className="badge good">Downloaded</span>;
  return (
    <>
      {found ? (
        <button
          type="button"
          className="primary"
          disabled={download.isPending}
          onClick={() => download.mutate(found.name)}
        >
          <Download /> {download.isPending ? 'Downloading' : 'Download'} {formatBytes(found.bytes)}
        </button>
      ) : (
        <button type="button" disabled={name === '' || lookUp.isPending} onClick={() => lookUp.mutate()}>
          {lookUp.isPending ? 'Asking…' : 'Look up size'}
        </button>
      )}
      <ErrorNotice error={lookUp.error ?? download.error} />
    </>
  );
}

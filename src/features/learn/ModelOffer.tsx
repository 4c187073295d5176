import { Download } from 'lucide-react';
import { DEFAULT_MODEL } from '../../core/embedding/default-model.ts';
import { formatBytes } from '../../core/format.ts';
import { Busy } from '../../ui/Busy.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useModel, useWantsModel } from './use-live.ts';

/** Stands in for what needs the embedding model. `children` says what that is. */
export function ModelOffer({ children }: { children: string }) {
  const model = useModel();
  if (model.isFetching) return <Busy label="Getting the model…" />;
  if (model.isError) return <ErrorNotice error={model.error} onRetry={model.refetch} />;
  return (
    <div className="row">
      <button type="button" onClick={() => useWantsModel.setState({ isWanted: true })}>
        <Download /> Download the model
      </button>
      <span className="hint model-offer">
        {children} One download of {formatBytes(DEFAULT_MODEL.bytes)} plus its runtime. No key.
      </span>
    </div>
  );
}

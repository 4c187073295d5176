import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { formatBytes } from '../../core/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';

async function storageState() {
  const { usage = 0, quota = 0 } = await navigator.storage.estimate();
  return { usage, quota, persisted: await navigator.storage.persisted() };
}

export function StorageSettings() {
  const state = useQuery({ queryKey: ['storage'], queryFn: storageState, staleTime: 0 });
  const ask = useMutation({ mutationFn: () => navigator.storage.persist(), onSuccess: () => state.refetch() });
  const askButton = (
    <button type="button" className="small" onClick={() => ask.mutate()}>
      Ask to keep them
    </button>
  );
  return (
    <section className="card stack">
      <h2>Storage</h2>
      <Loaded query={state}>
        {({ usage, quota, persisted }) => (
          <>
            <p>
              Studies and models take {formatBytes(usage)} of the {formatBytes(quota)} that this browser allows. See the
              size of each, or delete one, under <Link to="/studies">Studies</Link>.
            </p>
            {persisted ? (
              <Notice tone="good">This browser keeps your studies until you delete them or clear its site data.</Notice>
            ) : (
              <Notice tone="warn" action={ask.data === false ? undefined : askButton}>
                {ask.data === false
                  ? 'This browser said no. It may agree once you bookmark this site or use it often.'
                  : 'This browser may delete your studies when the disk runs low.'}{' '}
                Save those that matter to a file.
              </Notice>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

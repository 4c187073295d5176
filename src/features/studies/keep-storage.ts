import { onChange } from '../../storage/changes.ts';

/** Asks the browser not to evict the studies, once there is one to keep. Only a page may ask, not a worker. */
export function keepStorageOnceUsed(): void {
  const stop = onChange(({ topic }) => {
    if (topic !== 'library') return;
    stop();
    void navigator.storage?.persist();
  });
}

// A deleted study is off the disk at once, and held in memory for a while. So closing the tab leaves nothing behind.
import { Fault } from '../../core/fault.ts';
import { announce } from '../../storage/changes.ts';
import { addSnapshot, deleteStudy, type Snapshot } from '../../storage/snapshots.ts';
import { asJob } from '../jobs.ts';

const UNDO_MS = 60_000;

const held = new Map<string, { snapshot: Snapshot; timer: ReturnType<typeof setTimeout> }>();

function letGo(studyId: string): void {
  clearTimeout(held.get(studyId)?.timer);
  held.delete(studyId);
  announce(studyId, 'library');
}

function hold(snapshot: Snapshot): void {
  const { id } = snapshot.row;
  clearTimeout(held.get(id)?.timer);
  held.set(id, { snapshot, timer: setTimeout(letGo, UNDO_MS, id) });
}

export async function remove(studyId: string): Promise<void> {
  hold(await asJob('Deleting the study', (job) => deleteStudy(studyId, job)));
}

export async function undoable(): Promise<{ id: string; name: string }[]> {
  return Array.from(held, ([id, { snapshot }]) => ({ id, name: snapshot.row.name }));
}

export async function undoRemoval(studyId: string): Promise<void> {
  const snapshot = held.get(studyId)?.snapshot;
  if (!snapshot) throw new Fault('The time to undo this has passed.', 'Import its study file, if you saved one.');
  // Where the disk is full, the user gets time to make room and try again.
  hold(snapshot);
  await asJob('Bringing the study back', async (job) => {
    // The sample's id is taken again once it has been opened anew.
    if (await addSnapshot(snapshot, job)) return;
    await addSnapshot({ ...snapshot, row: { ...snapshot.row, id: crypto.randomUUID() } }, job);
  });
  letGo(studyId);
}

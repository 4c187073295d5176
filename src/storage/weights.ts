import { database } from './database.ts';

export async function readModelBytes(studyId: string, id: string): Promise<Uint8Array | undefined> {
  return (
    await database.weights
      .where({ studyId })
      .filter(({ card }) => card.id === id)
      .first()
  )?.bytes;
}

import { announce } from './changes.ts';
import { database, type Mark } from './database.ts';
import { writeToStudy } from './studies.ts';

const { marks } = database;

export async function readMarks(studyId: string): Promise<Mark[]> {
  return (await marks.where({ studyId }).toArray()).map(({ a, b, clone }) => ({ a, b, clone }));
}

/** Labels two fragments, given by id in either order. `undefined` takes the mark away. */
export async function setMark(studyId: string, one: string, other: string, clone: boolean | undefined): Promise<void> {
  const [a, b] = [one, other].sort();
  await writeToStudy(studyId, [marks], async () => {
    if (clone === undefined) await marks.delete([studyId, a, b]);
    else await marks.put({ studyId, a, b, clone });
  });
  announce(studyId, 'marks');
}

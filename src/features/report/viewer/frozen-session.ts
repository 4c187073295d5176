// In a report this stands in for engine/sessions.ts and storage/marks.ts (see scripts/report-page.ts).
import type { Scorer } from '../../../core/detectors/detector.ts';
import { Fault } from '../../../core/fault.ts';
import type { Session } from '../../../engine/session.ts';
import type { Mark } from '../../../storage/database.ts';
import { frozen, typeInList } from './frozen.ts';

const { name, madeAt, settings, dataset, survey, abstentions, marks } = frozen;
const indexById = new Map(dataset.fragments.map(({ id }, index) => [id, index]));

export const session = {
  row: {
    ...{ id: 'report', name, settings, createdAt: madeAt, updatedAt: madeAt },
    ...{ fragmentCount: survey.size, pairCount: 0, contentBytes: 0, contentVersion: 'frozen' },
  },
  dataset,
  survey: async () => survey,
  scorer: async (detector) =>
    ({
      abstention: (fragment) => abstentions[detector][fragment],
      cloneType(a, b) {
        const type = typeInList(a, b);
        return type === 'none' ? undefined : type;
      },
    }) as Scorer,
  findFragment: (id) => indexById.get(id),
  indexOf(id) {
    const index = indexById.get(id);
    if (index === undefined) throw new Fault(`This report has no fragment "${id}".`, 'Pick a pair in the list.');
    return index;
  },
} satisfies Partial<Session>;

export const openSession = async () => session;

export const readMarks = async (): Promise<Mark[]> =>
  marks.map(({ a, b, clone }) => ({ a: dataset.fragments[a].id, b: dataset.fragments[b].id, clone }));

export function setMark(): never {
  throw new Fault('A report cannot be changed.', 'Mark the pair in Clonescope.');
}

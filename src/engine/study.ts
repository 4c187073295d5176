import type { Unit } from '../core/datasets/dataset.ts';
import { listStudies, readStudy, setDetectorSettings, setViewSettings } from '../storage/studies.ts';
import { openSession } from './sessions.ts';

export interface StudySummary {
  readonly unit: Unit;
  readonly fragmentCount: number;
  readonly explainedCount: number;
}

export const studyApi = {
  list: listStudies,
  row: readStudy,
  setDetectorSettings,
  setViewSettings,

  async summary(studyId: string): Promise<StudySummary> {
    const { dataset, analysis } = await openSession(studyId);
    return {
      unit: dataset.unit,
      fragmentCount: dataset.fragments.length,
      explainedCount: analysis.subjects.filter(({ explanation }) => explanation !== undefined).length,
    };
  },
};

import type { Dataset } from '../core/datasets/dataset.ts';
import type { DetectorSettings } from '../core/detectors/settings.ts';
import { Fault } from '../core/fault.ts';
import { announce } from './changes.ts';
import { type ContentPart, fromParts, type StudyContent, toParts } from './content-parts.ts';
import { database, type StudyRow, write } from './database.ts';
import { type StudySettings, studySettingsSchema, type ViewSettings } from './study-settings.ts';

const { studies, contents, results } = database;

export async function listStudies(): Promise<StudyRow[]> {
  return (await studies.toArray()).sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function findStudy(studyId: string): Promise<StudyRow | undefined> {
  const row = await studies.get(studyId);
  return row && { ...row, settings: studySettingsSchema.parse(row.settings) };
}

export async function readStudy(studyId: string): Promise<StudyRow> {
  const row = await findStudy(studyId);
  if (row) return row;
  throw new Fault(
    'This study is not in this browser: it was deleted, or made somewhere else.',
    'Open another study, or import its study file.',
  );
}

export function readContent(studyId: string): Promise<{ row: StudyRow; content: StudyContent }> {
  return database.transaction('r', studies, contents, async () => ({
    row: await readStudy(studyId),
    content: fromParts((await contents.where({ studyId }).toArray()).map(({ part }) => part as ContentPart)),
  }));
}

async function putContent(
  row: Pick<StudyRow, 'id' | 'name' | 'createdAt' | 'settings'>,
  content: StudyContent,
): Promise<StudyRow> {
  const { fragments, pairs } = content.dataset;
  const updated = {
    ...row,
    updatedAt: Date.now(),
    fragmentCount: fragments.length,
    pairCount: pairs?.a.length ?? 0,
    contentVersion: crypto.randomUUID(),
  };
  await contents.where({ studyId: row.id }).delete();
  await contents.bulkAdd(Array.from(toParts(content), (part, index) => ({ studyId: row.id, index, part })));
  await studies.put(updated);
  return updated;
}

export async function createStudy(name: string, content: StudyContent, id: string): Promise<StudyRow> {
  const settings = studySettingsSchema.parse({});
  const row = await write([studies, contents], () =>
    putContent({ id, name, createdAt: Date.now(), settings }, content),
  );
  announce(id, 'library');
  return row;
}

function onlyAppends(before: Dataset, after: Dataset): boolean {
  return before.fragments.every(({ code, language, origins }, index) => {
    const now = after.fragments[index];
    const sameFile =
      origins && now?.origins && before.files[origins[0].file].text === after.files[now.origins[0].file].text;
    return now?.code === code && now.language === language && (origins ? sameFile : !now.origins);
  });
}

/** Replaces the content that was read as `before`. Stored results stay where fragments were only appended. */
export async function replaceContent(
  before: { row: StudyRow; content: StudyContent },
  content: StudyContent,
): Promise<StudyRow> {
  const studyId = before.row.id;
  const keepsResults = onlyAppends(before.content.dataset, content.dataset);
  const updated = await write([studies, contents, results], async () => {
    const row = await readStudy(studyId);
    if (row.contentVersion !== before.row.contentVersion) {
      throw new Fault('Another tab changed this study meanwhile, so nothing was saved here.', 'Try again.');
    }
    if (!keepsResults) await results.where({ studyId }).delete();
    return putContent(row, content);
  });
  announce(studyId, 'data');
  return updated;
}

async function changeSettings(studyId: string, change: (settings: StudySettings) => StudySettings): Promise<void> {
  await write([studies], async () => {
    const row = await readStudy(studyId);
    await studies.put({ ...row, settings: studySettingsSchema.parse(change(row.settings)) });
  });
}

export async function setDetectorSettings(studyId: string, patch: Partial<DetectorSettings>): Promise<void> {
  await changeSettings(studyId, (settings) => ({ ...settings, detectors: { ...settings.detectors, ...patch } }));
  announce(studyId, 'detectors');
}

/** Thresholds are merged with the stored ones. */
export async function setViewSettings(studyId: string, patch: Partial<ViewSettings>): Promise<void> {
  await changeSettings(studyId, ({ view, ...settings }) => ({
    ...settings,
    view: { ...view, ...patch, thresholds: { ...view.thresholds, ...patch.thresholds } },
  }));
  announce(studyId, 'view');
}

import type { Table } from 'dexie';
import type { Dataset } from '../core/datasets/dataset.ts';
import type { DetectorSettings } from '../core/detectors/settings.ts';
import { Fault } from '../core/fault.ts';
import { announce } from './changes.ts';
import { fromParts, type StudyContent, toParts } from './content-parts.ts';
import { database, type StudyRow } from './database.ts';
import { sizeOf } from './size.ts';
import { type StudySettings, studySettingsSchema, type ViewSettings } from './study-settings.ts';
import { write } from './write.ts';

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

/** Refuses where another tab has deleted the study, so that nothing of it is left behind. */
export function writeToStudy<T>(studyId: string, tables: Table[], work: (row: StudyRow) => Promise<T>): Promise<T> {
  return write([studies, ...tables], async () => work(await readStudy(studyId)));
}

export function readContent(studyId: string): Promise<{ row: StudyRow; content: StudyContent }> {
  return database.transaction('r', studies, contents, async () => ({
    row: await readStudy(studyId),
    content: fromParts((await contents.where({ studyId }).toArray()).map(({ part }) => part)),
  }));
}

type Identity = Pick<StudyRow, 'id' | 'name' | 'createdAt' | 'settings' | 'importId'>;

/** A study's row and its content, as they are stored. */
export function contentRows(identity: Identity, content: StudyContent) {
  const { fragments, pairs } = content.dataset;
  const parts = Array.from(toParts(content), (part, index) => ({ studyId: identity.id, index, part }));
  const row: StudyRow = {
    ...identity,
    updatedAt: Date.now(),
    fragmentCount: fragments.length,
    pairCount: pairs?.a.length ?? 0,
    contentBytes: sizeOf(parts),
    contentVersion: crypto.randomUUID(),
  };
  return { row, parts };
}

async function putContent(identity: Identity, content: StudyContent): Promise<StudyRow> {
  const { row, parts } = contentRows(identity, content);
  await contents.where({ studyId: row.id }).delete();
  await contents.bulkAdd(parts);
  await studies.put(row);
  return row;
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
  const updated = await writeToStudy(studyId, [contents, results], async (row) => {
    if (row.contentVersion !== before.row.contentVersion) {
      throw new Fault('Another tab changed this study meanwhile, so nothing was saved here.', 'Try again.');
    }
    if (!keepsResults) await results.where({ studyId }).delete();
    return putContent(row, content);
  });
  announce(studyId, 'data');
  return updated;
}

export async function renameStudy(studyId: string, name: string): Promise<void> {
  if (name.trim() === '') throw new Fault('A study needs a name.', 'Type one.');
  await writeToStudy(studyId, [], (row) => studies.put({ ...row, name: name.trim() }));
  announce(studyId, 'library');
}

async function changeSettings(studyId: string, change: (settings: StudySettings) => StudySettings): Promise<void> {
  await writeToStudy(studyId, [], (row) =>
    studies.put({ ...row, settings: studySettingsSchema.parse(change(row.settings)) }),
  );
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

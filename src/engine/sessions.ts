import { onChange } from '../storage/changes.ts';
import type { StudyContent } from '../storage/content-parts.ts';
import { readExplanations } from '../storage/explanations.ts';
import { createStudy, findStudy, readContent, readStudy, replaceContent } from '../storage/studies.ts';
import { giveChosenModel } from './embedding/api.ts';
import { Session } from './session.ts';

/** One study is held in memory at a time. */
let held: { studyId: string; session: Promise<Session>; outdated: boolean } | undefined;

onChange(({ studyId, topic }) => {
  if (held?.studyId === studyId && topic !== 'marks' && topic !== 'view') held.outdated = true;
});

// A deleted study's work stops, and its memory is freed.
onChange(async ({ studyId, topic }) => {
  const entry = held;
  if (topic !== 'library' || entry?.studyId !== studyId || (await findStudy(studyId))) return;
  if (held === entry) held = undefined;
  (await entry.session.catch(() => undefined))?.close();
});

async function load(studyId: string, earlier?: Session): Promise<Session> {
  const [current, explanations] = await Promise.all([readStudy(studyId), readExplanations(studyId)]);
  if (earlier?.row.id === studyId && earlier.row.contentVersion === current.contentVersion) {
    return new Session(current, earlier.content, explanations, earlier);
  }
  earlier?.close();
  const { row, content } = await readContent(studyId);
  return new Session(row, content, explanations);
}

function hold(studyId: string, open: (earlier?: Session) => Promise<Session>): Promise<Session> {
  const session = Promise.resolve(held?.session.catch(() => undefined)).then(open);
  const entry = { studyId, session, outdated: false };
  held = entry;
  session.catch(() => {
    entry.outdated = true;
  });
  return session;
}

/** The study as it stands now. Ask again for each call, and keep no session. */
export function openSession(studyId: string): Promise<Session> {
  if (held?.studyId === studyId && !held.outdated) return held.session;
  return hold(studyId, (earlier) => load(studyId, earlier));
}

/** Holding content that was just written saves reading it back. */
async function adopt(row: Session['row'], content: StudyContent): Promise<void> {
  await hold(row.id, async (earlier) => {
    earlier?.close();
    return new Session(row, content, await readExplanations(row.id));
  });
}

/** Choose the id first with `crypto.randomUUID()`, so that the import can use `servicesFor(id)`. */
export async function startStudy(studyId: string, name: string, content: StudyContent): Promise<void> {
  await adopt(await createStudy(name, content, studyId), content);
  await giveChosenModel(studyId);
}

export async function changeContent(session: Session, content: StudyContent): Promise<void> {
  await adopt(await replaceContent(session, content), content);
}

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { z } from 'zod';
import { decode } from '../datasets/text.ts';
import { Fault } from '../fault.ts';
import { type Lesson, lessonSchema } from './lesson.ts';

/** Browsers take more, but mail and chat programs cut long links. */
export const LONGEST_LINK = 16_000;
/** Above the largest lesson that the schema lets through. */
const LARGEST_FILE = 20_000_000;
const LARGEST_UNPACKED = 1_000_000;

export const LESSON_EXTENSION = '.lesson.json';

function checked<T>(schema: z.ZodType<T>, value: unknown, lead: string, remedy: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new Fault(`${lead} (${path.length > 0 ? `${path.join('.')}: ` : ''}${message}).`, remedy);
}

/** A value as text for a link's fragment: JSON, deflated, in base64url. Undefined where no link could hold it. */
export function packLink<T>(schema: z.ZodType<T>, value: unknown): string | undefined {
  const { data } = schema.safeParse(value);
  const json = data && strToU8(JSON.stringify(data));
  if (!json || json.length > LARGEST_UNPACKED) return undefined;
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return packed.length <= LONGEST_LINK ? packed : undefined;
}

export function unpackLink<T>(schema: z.ZodType<T>, packed: string): T {
  const remedy = 'Copy the whole link, or ask for it again.';
  if (packed.length > LONGEST_LINK) throw new Fault('This link is longer than any that Clonescope makes.', remedy);
  let value: unknown;
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    value = JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(LARGEST_UNPACKED) })));
  } catch (cause) {
    throw new Fault('This link is cut short or damaged.', remedy, { cause });
  }
  return checked(schema, value, 'This link does not hold what it should', remedy);
}

export function lessonFile(lesson: Lesson): Blob {
  const sound = checked(lessonSchema, lesson, 'The lesson cannot be saved', 'Shorten that part.');
  return new Blob([JSON.stringify(sound, null, 2)], { type: 'application/json' });
}

export async function readLessonFile(file: Blob): Promise<Lesson> {
  const remedy = `Choose a ${LESSON_EXTENSION} file saved from Learn.`;
  if (file.size > LARGEST_FILE) throw new Fault('This file is larger than the 20 MB that a lesson can be.', remedy);
  const decoded = await decode(new Uint8Array(await file.arrayBuffer()));
  let value: unknown;
  try {
    value = JSON.parse(decoded?.text ?? '');
  } catch (cause) {
    throw new Fault(`This file is not JSON (${(cause as Error).message}).`, remedy, { cause });
  }
  return checked(lessonSchema, value, 'This file is not a lesson', remedy);
}

import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { lessonSchema, pairSchema } from '../../../src/core/lessons/lesson.ts';
import { LONGEST_LINK, lessonFile, packLink, readLessonFile, unpackLink } from '../../../src/core/lessons/sharing.ts';
import { seededRandom } from '../../../src/core/random.ts';

const PAIR = [{ code: 'def größe(a):\n    return a', language: 'python' }, { code: 'é <b> & # ?' }];
const LESSON = {
  format: 1,
  title: 'Größen',
  steps: [{ title: 'One', notes: 'Für später, schöne Grüße', pair: PAIR, answer: 'T2' }],
};
const linkOf = (text) => Buffer.from(deflateSync(Buffer.from(text))).toString('base64url');

test('any code comes out of a link as it went in, and the link needs no escaping', () => {
  const code = fc.string({ unit: 'binary' }).filter((text) => !text.includes('\r'));
  fc.assert(
    fc.property(code, code, (a, b) => {
      const packed = packLink(pairSchema, [{ code: a }, { code: b }]);
      expect(packed).toMatch(/^[\w-]+$/);
      expect(unpackLink(pairSchema, packed)).toEqual([{ code: a }, { code: b }]);
    }),
    { seed: 1 },
  );
});

test('a link holds only what its schema names', () => {
  const packed = packLink(pairSchema, [{ ...PAIR[0], place: 'private/path.py' }, PAIR[1]]);
  expect(packed).toBe(packLink(pairSchema, PAIR));
  expect(unpackLink(lessonSchema, linkOf(JSON.stringify({ ...LESSON, llm: { url: 'x' } })))).toEqual(LESSON);
});

test('a link that is cut anywhere says so', () => {
  const packed = packLink(lessonSchema, LESSON);
  for (let length = 0; length < packed.length - 2; length++) {
    expect(() => unpackLink(lessonSchema, packed.slice(0, length))).toThrow('cut short or damaged');
  }
});

test('links past the limits are neither made nor read', () => {
  const random = seededRandom(1);
  const noise = Array.from({ length: 19_000 }, () => String.fromCharCode(33 + 90 * random())).join('');
  expect(packLink(pairSchema, [{ code: noise }, { code: '' }])).toBeUndefined();
  expect(() => unpackLink(pairSchema, 'A'.repeat(LONGEST_LINK + 1))).toThrow('longer than');
  expect(() => unpackLink(pairSchema, linkOf(`[{"code":"${'a'.repeat(5e6)}"}]`))).toThrow('damaged');
  expect(() => unpackLink(pairSchema, linkOf('[{"code":1},{"code":""}]'))).toThrow('0.code');
});

test('a lesson file reads the same however an editor saved it', async () => {
  const text = await lessonFile(LESSON).text();
  const saved = [
    text,
    `\uFEFF${text}`,
    text.replaceAll('\n', '\r\n').replaceAll('\\n', '\\r\\n'),
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ];
  for (const bytes of saved) expect(await readLessonFile(new Blob([bytes]))).toEqual(LESSON);
});

test('a file that is no lesson is refused with the cause', async () => {
  const read = (value) => readLessonFile(new Blob([value]));
  await expect(read('title,notes')).rejects.toThrow('not JSON');
  await expect(read(JSON.stringify({ ...LESSON, steps: [{ ...LESSON.steps[0], answer: 'T9' }] }))).rejects.toThrow(
    'steps.0.answer',
  );
  await expect(read(new Uint8Array(20_000_001))).rejects.toThrow('20 MB');
});

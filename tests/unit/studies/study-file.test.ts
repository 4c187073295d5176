import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Fault } from '../../../src/core/fault.ts';
import { asUpload, madeUpStudy, readUpload } from '../../support/made-up-study.ts';

const read = (buffer) => readUpload({ name: 'a.clonescope', buffer });
const bytesOf = async (study) => (await asUpload(study)).buffer;

async function withEntries(change) {
  const entries = unzipSync(await bytesOf(madeUpStudy(3)));
  change(entries);
  return zipSync(entries, { level: 1 });
}

const withJson = (path, change) =>
  withEntries((entries) => {
    const value = JSON.parse(strFromU8(entries[path]));
    change(value);
    entries[path] = strToU8(JSON.stringify(value));
  });

/** Makes the zip's directory claim another unpacked size for an entry. */
function claimSize(zip, path, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf(path) - 46 + 24);
  return bytes;
}

describe('a study comes back as it was written', () => {
  test('in every part', async () => {
    expect(await read(await bytesOf(madeUpStudy(5)))).toEqual(madeUpStudy(5));
  });

  test('where a list takes several pieces', async () => {
    const study = madeUpStudy(3000);
    const bytes = await bytesOf(study);
    expect(Object.keys(unzipSync(bytes))).toContain('vectors/1.bin');
    const { vectors, content } = await read(bytes);
    expect(content.dataset.fragments).toEqual(study.content.dataset.fragments);
    const flat = (list) =>
      Buffer.concat(list.flatMap(([key, { vector }]) => [Buffer.from(key), Buffer.from(vector.buffer)]));
    expect(flat(vectors).equals(flat(study.vectors))).toBe(true);
  });

  test('whatever its text is, half surrogate pairs included', async () => {
    const text = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)) });
    const property = fc.asyncProperty(fc.uniqueArray(text, { minLength: 3, maxLength: 3 }), async (texts) => {
      const study = madeUpStudy(3, texts[0]);
      study.content.dataset.fragments = texts.map((id) => ({ id, code: id, original: id, explanation: id, group: id }));
      expect(await read(await bytesOf(study))).toEqual(study);
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

describe('a file is refused', () => {
  const surveyOf = (study) => study.results[1].value;
  const datasetOf = (study) => study.content.dataset;
  const origin = (study) => datasetOf(study).fragments[0].origins[0];

  test.each([
    ['a pair names a fragment', (study) => datasetOf(study).pairs.b.fill(3)],
    ['differ in length', (study) => Object.assign(datasetOf(study).pairs, { split: Uint8Array.of(1) })],
    ['Expected a Uint32Array', (study) => Object.assign(datasetOf(study).pairs, { a: Int32Array.of(-1, 0) })],
    ['a label is out of range', (study) => datasetOf(study).pairs.label.fill(2)],
    ['a split is out of range', (study) => datasetOf(study).pairs.split.fill(3)],
    ['a type that is not there', (study) => datasetOf(study).pairs.type.fill(2)],
    ['outside its file', (study) => Object.assign(origin(study), { file: 3 })],
    ['outside its file', (study) => Object.assign(origin(study), { end: 1000 })],
    ['two fragments have one id', (study) => Object.assign(datasetOf(study).fragments[0], { id: 'f1' })],
    ['language', (study) => Object.assign(datasetOf(study).files[0], { language: 'constructor' })],
    ['a pair names a fragment', (study) => surveyOf(study).forest.a.fill(3)],
    ['a score is out of range', (study) => surveyOf(study).pairs.score.fill(Number.NaN)],
    ['a result names a fragment', (study) => surveyOf(study).foldedInto.fill(2)],
    ['another number of fragments', (study) => Object.assign(surveyOf(study), { size: 1e9 })],
    ['results/0.json', (study) => Object.assign(study.results[0], { name: 'survey/syntax' })],
    ['a vector is out of range', (study) => study.vectors[0][1].vector.fill(Number.POSITIVE_INFINITY)],
    ['vectors/0.json', (study) => study.vectors[0].splice(1, 1, "An LLM's answer")],
    ['vectors/0.json', (study) => study.vectors[0].splice(0, 1, `other-study/${study.vectors[0][0]}`)],
    ['thresholds', (study) => Object.assign(study.settings.view.thresholds, { explain: 7 })],
  ])('with "%s"', async (message, spoil) => {
    const study = madeUpStudy(3);
    spoil(study);
    await expect(read(await bytesOf(study))).rejects.toThrow(message);
  });

  test('where it is no zip, is cut off, or lacks a piece', async () => {
    await expect(read(strToU8('a,b\n1,2'))).rejects.toThrow(/"a.clonescope" is damaged, or is not a study file/);
    await expect(read((await bytesOf(madeUpStudy(3))).subarray(0, 2000))).rejects.toThrow('is damaged');
    await expect(read(await withEntries((entries) => delete entries['marks/0.json']))).rejects.toThrow('is missing');
    await expect(read(await withEntries((entries) => delete entries['vectors/0.bin']))).rejects.toThrow('outside its');
  });

  test('where it is from a newer release', async () => {
    const newer = await withJson('study.json', (head) => Object.assign(head, { version: 2, unit: 'new' }));
    await expect(read(newer)).rejects.toThrow('format version 2, from a newer Clonescope');
  });

  test('where it would unpack or unfold past a limit', async () => {
    const zip = await withEntries(() => {});
    await expect(read(claimSize(zip, 'vectors/0.bin', 3e9))).rejects.toThrow('unpacks to more than 2,000 MB');
    await expect(read(claimSize(zip, 'files/0.json', 2e8))).rejects.toThrow('is over 100 MB');
    const padded = await withEntries((entries) => Object.assign(entries, { 'vectors/0.bin': new Uint8Array(3e7) }));
    await expect(read(claimSize(padded, 'vectors/0.bin', 5000))).rejects.toThrow('is damaged');
    const nested = await withEntries((entries) => {
      entries['marks/0.json'] = strToU8('['.repeat(1e5) + ']'.repeat(1e5));
    });
    await expect(read(nested)).rejects.toThrow('is damaged');

    const study = madeUpStudy(3);
    datasetOf(study).files[0].text = 'x'.repeat(1e6);
    datasetOf(study).fragments[0].origins = Array(1000).fill({ file: 0, start: 0, end: 1e6, line: 1 });
    await expect(read(await bytesOf(study))).rejects.toThrow('more code than an import may');
  });

  test('or read rightly, whichever byte is changed', async () => {
    const bytes = await bytesOf(madeUpStudy(3));
    const property = fc.asyncProperty(fc.nat(bytes.length - 1), async (at) => {
      const result = await read(Uint8Array.from(bytes).with(at, bytes[at] ^ 0x10)).catch((error) => error);
      if (!(result instanceof Fault)) expect(result).toEqual(madeUpStudy(3));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test('a file cannot bring an LLM address or key', async () => {
  const llm = { url: 'https://llm.test/v1', key: 'sk-planted' };
  const planted = await withJson('study.json', (head) => {
    for (const part of [head, head.settings, head.settings.detectors, head.options]) Object.assign(part, llm, { llm });
  });
  expect(await read(planted)).toEqual(madeUpStudy(3));
});

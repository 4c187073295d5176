import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { LIMITS } from '../../core/datasets/limits.ts';
import { Fault } from '../../core/fault.ts';
import { formatLimit } from '../../core/format.ts';
import type { Job } from '../../core/job.ts';
import { withoutCode } from '../content-parts.ts';
import { inBatches } from '../size.ts';
import { FORMAT, HEAD_ENTRY, LIST_NAMES, type PortableStudy } from './format.ts';
import { encodePiece } from './pieces.ts';

/** The contents of each JSON entry, by its path. */
function piecesOf({ name, createdAt, settings, content, ...rest }: PortableStudy): [path: string, value: unknown][] {
  const { dataset, options, report } = content;
  const { unit, pairs, files, template = [] } = dataset;
  const lists = { ...rest, files, template, fragments: withoutCode(dataset.fragments) };
  const batched = LIST_NAMES.map((list) => [list, [...inBatches<unknown>(lists[list])]] as const);
  const pieces = Object.fromEntries(batched.map(([list, batches]) => [list, batches.length]));
  return [
    [HEAD_ENTRY, { ...FORMAT, name, createdAt, settings, unit, pairs, options, report, pieces }],
    ...batched.flatMap(([list, batches]) =>
      batches.map((batch, at): [string, unknown] => [`${list}/${at}.json`, batch]),
    ),
  ];
}

export async function writeStudyFile(study: PortableStudy, job: Job): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/octet-stream'), { useWebWorkers: false, signal: job.signal });
  let unpacked = 0;
  const add = (path: string, chunks: Uint8Array[], level?: number) => {
    const blob = new Blob(chunks as Uint8Array<ArrayBuffer>[]);
    unpacked += blob.size;
    if (unpacked <= LIMITS.unpackedBytes) return zip.add(path, new BlobReader(blob), { level });
    const cause = `This study is larger than the ${formatLimit(LIMITS.unpackedBytes)} that a study file may hold.`;
    throw new Fault(cause, 'Make a study of a part of the code.');
  };
  const pieces = piecesOf(study);
  for (const [done, [path, value]] of pieces.entries()) {
    job.report({ stage: 'Writing the study file', done, total: pieces.length });
    const { json, arrays } = encodePiece(value);
    await add(path, [json]);
    // Vectors hardly compress.
    if (arrays.length > 0) await add(path.replace(/json$/, 'bin'), arrays, path.startsWith('vectors') ? 0 : undefined);
  }
  return zip.close();
}

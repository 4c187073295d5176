// Rebuilds samples/sample.clonescope. Run it after changing samples/, or anything that decides a vector.
import { writeFileSync } from 'node:fs';
import { buildSample } from '../samples/build.ts';
import { terminalJob } from '../src/cli/progress.ts';
import { nodeServices } from '../src/cli/services.ts';
import { writeStudyFile } from '../src/storage/study-file/write.ts';

/** Stored, so that the first screen waits for no grammar and the slow two for no run. An outdated one is made again. */
const SURVEYED = ['explain', 'behaviour', 'combined'];

const job = terminalJob();
const file = await writeStudyFile(await buildSample(nodeServices(), job, SURVEYED), job);
writeFileSync(new URL('../samples/sample.clonescope', import.meta.url), new Uint8Array(await file.arrayBuffer()));
// Worker threads would keep the process alive.
process.exit();

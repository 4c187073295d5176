// The syntax detector in Chromium, from choosing a folder to the first ranked pair, with nothing stored before.
// Each peer then reads the same folder from disk. The first run installs them in .cache/peers, and needs a C++ compiler.
// Memory is the peak resident size: of the tab's process, and of the peer's.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strFromU8 } from 'fflate';
import Papa from 'papaparse';
import { cutFiles } from '../src/core/code/cut.ts';
import { createJob } from '../src/core/job.ts';
import { hasSharedData, sharedRows } from '../tests/support/shared-data.ts';
import { exportedPairs } from '../tests/support/stored.ts';
import { bruteForce, prepare } from '../tests/unit/syntax/scoring.ts';
import { gigabytes } from './support/memory.ts';
import { NO_DATA } from './support/rows.ts';
import { rankInApp } from './syntax/in-app.ts';
import { hasJdk, javaBase, NO_JDK } from './syntax/jdk.ts';
import { dolosRanking, installPeers, jscpd } from './syntax/peers.ts';

const FLOOR = 0.7;
const SAMPLE_STEP = 20;

const count = (number) => number.toLocaleString('en');
const costOf = ({ seconds, bytes }) => `${seconds.toFixed(1)} s, ${gigabytes(bytes)}`;

function race(measure, ours, peer, theirs, times?) {
  const ratio = theirs.seconds / ours.seconds;
  const target = times && `${times}x`;
  return { measure, ours: costOf(ours), baseline: `${peer}: ${costOf(theirs)}`, ratio, target, met: ratio >= times };
}

function write(folder, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

async function contestRows(scratch) {
  const { fragments } = sharedRows('gcj');
  const folder = join(scratch, 'gcj');
  write(
    folder,
    fragments.map(({ id, code }) => [`${id}.java`, code]),
  );
  const ours = await rankInApp(folder, 'file', async (page) => {
    await page.getByText('All pairs were computed.').waitFor();
    await page.getByText(`of ${count(fragments.length)} files`).waitFor();
  });
  const dolos = dolosRanking(folder);
  return [race(`gcj: all ${count(dolos.pairs)} pairs of files`, ours, 'Dolos', dolos, 5)];
}

/** Scores every pair of the functions in some of the files, and looks for those from the floor up in the app's export. */
async function recallRow(files, csv) {
  const sample = files
    .filter((_, index) => index % SAMPLE_STEP === 0)
    .map(([path, bytes]) => ({ path, text: strFromU8(bytes), language: 'java' }));
  const { fragments } = await cutFiles(sample, 'function', {}, createJob());
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  const inModule = (id) => id.replace(/^java\.base\//, '');
  const found = new Set(rows.map(({ a, b }) => [a, b].map(inModule).sort().join('\n')));
  // A folded copy has one row, and its first twin has the others.
  const folded = new Set(rows.filter((row) => row.folded === '1').map(({ b }) => inModule(b)));
  const kept = fragments.filter(({ id }) => !folded.has(inModule(id)));
  const expected = [...(await bruteForce(await prepare(kept), kept.length, FLOOR)).keys()];
  const idsOf = (pair) => pair.split(',').map((index) => inModule(kept[index].id));
  const missed = expected.filter((pair) => !found.has(idsOf(pair).sort().join('\n'))).length;
  return {
    measure: `java.base: pairs that the search misses among ${count(kept.length)} of its functions`,
    ours: `${missed}`,
    baseline: `brute force finds ${count(expected.length)}`,
    target: 'none',
    met: missed === 0 && expected.length > 0,
  };
}

async function codeBaseRows(scratch) {
  const files = Object.entries(javaBase());
  write(scratch, files);
  const folder = join(scratch, 'java.base');
  const ours = await rankInApp(folder, 'function', async (page) => ({ csv: await exportedPairs(page, 'syntax') }));
  const options = [`--similarity=${FLOOR}`, '--kind', 'ast'];
  const measure = `java.base: function pairs from ${FLOOR} in ${count(files.length)} files`;
  return [
    race(measure, ours, 'jscpd', await jscpd(folder, ...options), 2),
    race(measure, ours, 'jscpd with its token pass idle', await jscpd(folder, ...options, '--min-tokens', '100000')),
    {
      measure: "java.base: the tab's peak memory",
      ours: gigabytes(ours.bytes),
      target: 'under 1 GB',
      met: ours.bytes > 0 && ours.bytes < 1e9,
    },
    await recallRow(files, ours.csv),
  ];
}

export default async function syntaxBench() {
  installPeers();
  const scratch = mkdtempSync(join(tmpdir(), 'clonescope-'));
  try {
    return [
      ...(hasSharedData ? await contestRows(scratch) : [NO_DATA]),
      ...(hasJdk ? await codeBaseRows(scratch) : [NO_JDK]),
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

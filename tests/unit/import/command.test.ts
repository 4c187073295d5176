import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { fempDatabase, javaFile, jsonLines, method, zipOf } from '../../support/import-inputs.ts';
import { score } from '../../support/score-command.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** Scores the one file, or else the folder of all. */
function scoreOf(files, detector = 'syntax') {
  const folder = scratchFolder();
  const paths = Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  });
  return score(paths.length === 1 ? paths[0] : folder, '--detector', detector);
}

const parquet = parquetWriteBuffer({ columnData: [{ name: 'code', data: [method(1), method(1)] }] });

test.each([
  [
    'every pair of a folder',
    { 'a/A.java': javaFile(1), 'b/A.java': javaFile(1), 'c.zip': zipOf({ 'A.java': javaFile(1) }) },
    [
      'a/A.java:2:times1,b/A.java:2:times1,1',
      'a/A.java:2:times1,c/A.java:2:times1,1',
      'b/A.java:2:times1,c/A.java:2:times1,1',
    ],
  ],
  ['a Parquet table', { 't.parquet': new Uint8Array(parquet) }, ['1,2,1']],
  ["FEMPDataset's database", { 'ijadataset.db': await fempDatabase(2) }, [expect.stringMatching(/^1,2,0\.\d+$/)]],
])('prints a,b,score for %s', async (_, files, rows) => {
  const { code, stdout } = await scoreOf(files);
  expect([code, stdout.split('\n')]).toEqual([0, ['a,b,score', ...rows, '']]);
});

// Other systems refuse a name that is not UTF-8.
test.runIf(process.platform === 'linux')(
  "reads a path from the user's folder, past old names and broken links",
  async () => {
    const cwd = scratchFolder();
    const folder = join(cwd, 'my code');
    mkdirSync(folder);
    writeFileSync(join(folder, 'A.java'), javaFile(1));
    writeFileSync(Buffer.concat([Buffer.from(folder), Buffer.from('/Müller.java', 'latin1')]), javaFile(1));
    symlinkSync('gone.java', join(folder, 'Link.java'));
    symlinkSync('loop', join(folder, 'loop'));
    const command = ['--prefix', process.cwd(), 'run', '-s', 'score', '--', 'my code', '--detector', 'syntax'];
    const { stdout, stderr } = await promisify(execFile)('npm', command, { cwd });
    expect(stdout).toBe('a,b,score\nA.java:2:times1,Müller.java:2:times1,1\n');
    expect(stderr).toMatch(/Left out Link.java: It cannot be opened/);
  },
);

test('keeps the order of listed pairs, quotes ids, and reports bad rows on stderr', async () => {
  const { code, stdout, stderr } = await scoreOf({
    'fragments.jsonl': jsonLines(['x,y', '=z', 'w'].map((id) => ({ id, code: method(1) }))),
    'pairs.csv': Buffer.from('\uFEFFA;B\r\nw;x,y\r\nw;gone\r\n=z;w\r\n', 'utf16le'),
  });
  expect([code, stdout]).toEqual([0, `a,b,score\nw,"x,y",1\n"'=z",w,1\n`]);
  expect(stderr).toContain('pairs.csv, row 3: There is no fragment "gone"');
});

test.each([
  ['a missing path', () => score('no/such/file', '--detector', 'syntax'), /no file or folder "no\/such\/file"/],
  ['an unknown detector', () => scoreOf({ 'A.java': javaFile(1) }, 'magic'), /magic.*syntax/s],
  ['a damaged archive', () => scoreOf({ 'code.zip': 'PK' }), /code\.zip: It is damaged/],
])('names %s on stderr, prints nothing and fails', async (_, run, message) => {
  const { code, stdout, stderr } = await run();
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

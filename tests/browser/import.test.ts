import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { packTar } from 'modern-tar';
import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { bytesOf, fempDatabase, javaFile, jsonLines, method, zipBomb, zipOf } from '../support/import-inputs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { chooseFiles, goTo, rankedPairs, storedCounts, studyOpens, upload } from '../support/stored.ts';

const app = appUnderTest();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

async function expectStudy(page, description) {
  await studyOpens(page);
  await goTo(page, 'Files');
  await heading(page, description);
}

test('a course download is accounted for, survives a reload, and gives back what was left out', async () => {
  const course = zipOf({
    'Núñez/work.zip': zipOf({ 'Main.java': javaFile(1), '__MACOSX/._Main.java': 'x' }),
    'Bo\\Main.java': Buffer.from(`\uFEFF${javaFile(2)}`, 'utf16le'),
    'Cy/Main.java': 'class C { int f( { }',
    'Di/app.min.js': 'function f(x){return x*3}',
  });
  const page = await app.open();
  await chooseFiles(page, { 'course.zip': course });
  await page.getByText('Left out 2 files. Read 1 file with syntax errors.').waitFor();
  await rankedPairs(page).first().waitFor();
  await page.getByRole('link', { name: 'See the import report' }).click();
  await page.getByText('course/Núñez/work/Main.java').waitFor();

  await page.reload();
  await heading(page, 'Source files: 3 fragments');
  await button(page, 'Take back course/Di/app.min.js').click();
  await page.getByRole('dialog').getByLabel('Choose files').setInputFiles(upload('course.zip', course));
  await heading(page, 'Source files: 4 fragments');
});

test('a folder can be dropped or chosen', async () => {
  const folder = join(scratchFolder(), 'project');
  for (let number = 0; number < 105; number++) {
    const path = join(folder, `student ${number}`, 'Main.java');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, javaFile(number));
  }
  const page = await app.open();
  await heading(page, 'Drop your code or a data set');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 700, y: 20, data });
  await expectStudy(page, 'Source files: 105 fragments');

  writeFileSync(join(folder, 'Late.java'), javaFile(200));
  await page.getByLabel('Add a folder').setInputFiles(folder);
  await heading(page, 'Source files: 106 fragments');
});

test("each reader that the browser loads apart works under the site's policy", async () => {
  const tar = await packTar([{ header: { name: 'A.java', size: javaFile(1).length }, body: javaFile(1) }]);
  const parquet = parquetWriteBuffer({ columnData: [{ name: 'code', data: [method(1), method(2)] }] });
  const page = await app.open();
  for (const [files, description] of [
    [{ 'ijadataset.db': await fempDatabase(5) }, 'FEMPDataset: 8 fragments and 6 listed pairs'],
    [{ 'code.tar.gz': gzipSync(tar) }, 'Source files: 1 fragment'],
    [{ 'code.parquet': parquet }, 'Tables: 2 fragments'],
  ]) {
    await chooseFiles(page, files);
    await expectStudy(page, description);
  }
});

test('guessed columns can be corrected, and bad rows are named', async () => {
  const rows = [1, 2].map((number) => ({ x: method(number), y: method(9), z: number % 2 }));
  const page = await app.open();
  await chooseFiles(page, { 'table.jsonl': jsonLines([...rows, { x: '', y: method(8), z: 1 }]) });
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Each row is a pair of fragments.').waitFor();
  await dialog.getByRole('combobox').first().selectOption('code');
  await button(dialog, 'Import').click();
  await expectStudy(page, 'Tables: 2 fragments');
  await page.getByText('table.jsonl, row 3').waitFor();
});

test('contest options apply, and can be undone', async () => {
  const program = (problem, number) => [
    `${problem}/googlejam${problem}.p${number}.A.java`,
    `package googlejam${problem}.p${number};\nclass A { public static void main(String[] a) { int x = ${number}; System.out.println(x); } }`,
  ];
  const page = await app.open();
  await chooseFiles(page, { 'jam.zip': zipOf(Object.fromEntries([program(1, 1), program(1, 2), program(2, 3)])) });
  await page.getByText(/gives the label away\. It was stripped/).waitFor();
  await expectStudy(page, 'Google Code Jam: 3 fragments');
  await page.getByLabel('Prepare contest programs').click();
  await page.getByText('Reduced 3 contest programs').waitFor();
  await page.getByLabel('Strip text').click();
  await page.getByText(/It was kept, which flatters/).waitFor();
});

test('input past a limit is refused by name, and the tab goes on', async () => {
  const page = await app.open();
  await chooseFiles(page, { 'bomb.zip': zipBomb() });
  await page.getByRole('alert').getByText('"bomb.zip" unpacks to more than 2,000 MB').waitFor();

  const folder = scratchFolder();
  const files = {
    'Line.java': 'int x = 1;'.repeat(5_000_000),
    'Deep.java': `class D { int x = ${'('.repeat(10_000)}1${')'.repeat(10_000)}; }`,
    'A.java': javaFile(1),
    'B.java': javaFile(2),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), bytesOf(text));
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await rankedPairs(page).first().waitFor();
  await expectStudy(page, 'Source files: 3 fragments');
  await page.getByText('It is larger than 5 MB').waitFor();
  await page.getByText('nests brackets more than 1,000 deep').waitFor();
});

test('a long import shows progress, and cancelling it stores nothing', async () => {
  const body = Array.from({ length: 200 }, (_, number) => method(number)).join('\n');
  const files = Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`${at}.java`, `class C${at} { ${body} }`]));
  const page = await app.open('studies');
  await heading(page, 'No studies yet');
  await chooseFiles(page, { 'many.zip': zipOf(files, { level: 1 }) });
  const tray = page.getByLabel('Work in progress');
  await tray.getByText(/[\d,]+ of 3,000/).waitFor();
  await button(tray, 'Cancel').click();
  await page.getByText('Cancelled. Nothing was changed.').waitFor();
  expect(await storedCounts(page)).toEqual({});
});

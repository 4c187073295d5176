import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { eventually, explore, figures, listed } from '../support/explore-steps.ts';
import { goTo, rankedPairs, upload } from '../support/stored.ts';
import { FILES } from '../unit/code/samples.ts';

const app = appUnderTest();

const MEDIAN = `double median(List<Integer> values) {
  List<Integer> sorted = new ArrayList<>(values);
  Collections.sort(sorted);
  int middle = sorted.size() / 2;
  if (sorted.size() % 2 == 1) return sorted.get(middle);
  return (sorted.get(middle - 1) + sorted.get(middle)) / 2.0;
}`;
const SHOUT = `String shout(String text, int times) {
  StringBuilder out = new StringBuilder();
  for (int i = 0; i < times; i++) out.append(text.toUpperCase()).append('!');
  return out.toString();
}`;
const SWAP =
  'void swap(long[] cells, int from, int to) {\n  long kept = cells[from];\n  cells[from] = cells[to];\n  cells[to] = kept;\n}';
const inClass = (...members) => `class Work {\n${members.join('\n')}\n}\n`;

async function openEvidence(page) {
  await rankedPairs(page).first().click();
  await page.getByRole('link', { name: 'See why' }).click();
  const evidence = page.getByRole('region', { name: 'Matched code' });
  await evidence.locator('.cm-line').first().waitFor();
  return evidence;
}

/** The text under a class on one side, without white space, since a highlight comes in pieces. */
const marked = async (evidence, side, className) =>
  (await evidence.locator('.cm-content').nth(side).locator(`.${className}`).allTextContents())
    .join('')
    .replace(/\s/g, '');
const squeezed = (code) => code.replace(/\s/g, '');

test('evidence marks exactly what matches and differs, past CRLF, tabs, CJK and emoji', async () => {
  const edited = MEDIAN.replaceAll('middle', '中央').replace(
    '  Collections.sort(sorted);',
    '\t// 並べる 😀😀\n\tCollections.sort(sorted, ORDER);\n\tlog.info("済 😀");',
  );
  const page = await app.open();
  const second = `// 𠮷田 😀\n${SHOUT}\n${edited}`.replaceAll('\n', '\r\n');
  await explore(page, { 'One.java': `${MEDIAN}\n${SHOUT}\nint gone = 0;`, 'Two.java': second }, 'file');
  const evidence = await openEvidence(page);
  await eventually(() => marked(evidence, 1, 'syntax-added')).toBe('log.info("済😀");');
  expect(await marked(evidence, 0, 'syntax-removed')).toBe('intgone=0;');
  expect(await marked(evidence, 0, 'syntax-changed')).toBe('Collections.sort(sorted);');
  expect(await marked(evidence, 1, 'syntax-changed')).toBe('Collections.sort(sorted,ORDER);');
  for (const side of [0, 1]) expect(await marked(evidence, side, 'syntax-colour-2')).toBe(squeezed(SHOUT));
  expect(await evidence.getByRole('table', { name: 'Renamed' }).locator('td').allTextContents()).toEqual([
    'middle',
    '中央',
    'name',
    '4',
  ]);
  await evidence.getByText('1 changed, 1 removed, 1 added').waitFor();

  await evidence.getByRole('button', { name: 'Previous block' }).click();
  await evidence.getByText('Block 3 of 3').waitFor();
  await eventually(() => marked(evidence, 1, 'syntax-current')).toBe(squeezed(SHOUT));
});

test('every language is cut into functions, and a grammar loads only when it is needed', async () => {
  const extensions = {
    python: 'py',
    javascript: 'js',
    typescript: 'ts',
    csharp: 'cs',
    rust: 'rs',
    ruby: 'rb',
    kotlin: 'kt',
  };
  const page = await app.open();
  const grammars = new Set();
  page.context().on('request', (request) => grammars.add(/\/tree-sitter-([a-z_]+)-.*wasm$/.exec(request.url())?.[1]));
  await explore(page, { 'a.py': FILES.python, 'b.py': FILES.python });
  expect([...grammars].filter(Boolean)).toEqual(['python']);

  await goTo(page, 'Home');
  const languages = Object.keys(FILES);
  await explore(page, Object.fromEntries(languages.map((id) => [`${id}.${extensions[id] ?? id}`, FILES[id]])));
  await page.getByText(`of ${2 * languages.length} functions selected`).waitFor();
});

test('folders are compared whole, file names show, and template code counts for nothing', async () => {
  const page = await app.open();
  const handIns = {
    'ann/Given.java': inClass(MEDIAN),
    'ann/src/Own.java': inClass(SHOUT),
    'bo/Given.java': inClass(MEDIAN),
    'bo/Mine.java': inClass(SHOUT.replaceAll('text', 'word')),
    'cy/All.java': inClass(MEDIAN, SWAP),
  };
  await explore(page, handIns, 'folder');
  await eventually(() => figures(page)).toEqual(['3', '1', '3']);

  await goTo(page, 'Files');
  await page.getByLabel('Template files').setInputFiles(upload('Given.java', inClass(MEDIAN)));
  await page.getByRole('button', { name: 'Remove Given.java' }).waitFor();
  await goTo(page, 'Explore');
  await eventually(() => listed(page)).toEqual(['code/ann code/bo T2']);

  const evidence = await openEvidence(page);
  await eventually(() => marked(evidence, 0, 'syntax-template')).toContain(squeezed(MEDIAN));
  expect(await marked(evidence, 0, 'syntax-block')).toBe(`${squeezed(SHOUT)}}`);
  expect(await evidence.locator('.code-section').allTextContents()).toEqual([
    'Given.java',
    'src/Own.java',
    'Given.java',
    'Mine.java',
  ]);
});

test('the language of pasted code is guessed, and changing it changes how the code is read', async () => {
  const page = await app.open('compare');
  const code = (divisor) => `def half(size):\n    return size // ${divisor}\n`;
  await page.getByRole('textbox').first().fill(code('2'));
  await page.getByRole('textbox').last().fill(code('parts'));
  const compare = async () => {
    await page.getByRole('button', { name: 'Compare', exact: true }).click();
    await page.getByRole('tab', { name: /Syntax/ }).click();
  };
  const languages = page.getByRole('combobox', { name: /^Language of/ });
  await eventually(() => languages.locator('option:checked').allTextContents()).toEqual(
    Array(2).fill('Python (guessed)'),
  );
  await compare();
  const evidence = page.getByRole('region', { name: 'Matched code' });
  await evidence.getByText('T2', { exact: true }).waitFor();

  for (const select of await languages.all()) await select.selectOption('javascript');
  await compare();
  await evidence.getByText('T1', { exact: true }).waitFor();
});

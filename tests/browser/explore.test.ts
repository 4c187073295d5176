import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { appUnderTest } from '../support/app.ts';
import { eventually, explore, figures, listed } from '../support/explore-steps.ts';
import { chooseDetector, downloadBy, goTo, rankedPairs, upload } from '../support/stored.ts';

const app = appUnderTest();

const GCD = `int gcd(int first, int second) {
  while (second != 0) {
    int rest = first % second;
    first = second;
    second = rest;
  }
  return Math.abs(first);
}`;
const SLUG = `def slug(title):\n    words = title.lower().split()\n    return "-".join(word.strip(",.") for word in words)`;
const CODE = {
  'shop/Maths.java': `class Maths {\n${GCD}\n${GCD.replace('gcd', 'divisor').replaceAll('rest', 'left')}\n}`,
  'shop/text.py': `${SLUG}\n\ndef area(width, height):\n    return abs(width * height)\n`,
  'blog/Util.java': `class Util {\n${GCD}\n}`,
  'blog/urls.py': SLUG.replace('slug', 'link').replace('    return', '    words.sort()\n    return'),
};
const ALL = ['gcd gcd T1', 'divisor gcd T2', 'divisor gcd T2', 'link slug VST3'];

const tab = (page, name) => page.getByRole('tab', { name }).click();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const pairsOf = async (page) =>
  (await listed(page)).map((row) => row.replace(/(\w+) (\w+)/, (_, a, b) => [a, b].sort().join(' ')));

async function openCode() {
  const page = await app.open();
  await explore(page, CODE);
  await eventually(() => pairsOf(page)).toEqual(ALL);
  return page;
}

async function exported(page, name) {
  await button(page, 'Export').click();
  const { buffer } = await downloadBy(page, button(page, name));
  await page.keyboard.press('Escape');
  return name.endsWith('JSON')
    ? JSON.parse(buffer)
    : Papa.parse(String(buffer), { header: true, skipEmptyLines: true }).data;
}

test('the threshold and each filter narrow the list, and last through a reload', async () => {
  const page = await openCode();
  expect(await figures(page)).toEqual(['4', '2', '5']);
  const narrowings = [
    [() => choose(page, 'Type', 'T2'), ALL.slice(1, 3)],
    [() => choose(page, 'Language', 'python'), ALL.slice(3)],
    [() => page.getByLabel('Fewest lines').fill('6'), ALL.slice(0, 3)],
    [() => page.getByLabel('Path or name').fill('URLS.py'), ALL.slice(3)],
  ];
  for (const [narrow, expected] of narrowings) {
    await narrow();
    await eventually(() => pairsOf(page)).toEqual(expected);
    await button(page, 'Clear').click();
    await eventually(() => pairsOf(page)).toEqual(ALL);
  }

  const slider = page.getByRole('slider', { name: 'Threshold' });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + 0.6 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await eventually(() => figures(page)).toEqual(['1', '1', '2']);
  await page.getByLabel('Clones from').fill('0.98');
  await eventually(() => figures(page)).toEqual(['3', '1', '3']);
  await page.getByLabel('Ignore pairs within one folder').click();
  await eventually(() => pairsOf(page)).toEqual(ALL.slice(0, 2));

  await eventually(async () => {
    await page.reload();
    await rankedPairs(page).first().waitFor();
    return [await slider.inputValue(), await rankedPairs(page).count()];
  }).toEqual(['0.98', 2]);
});

test('the matrix, the clusters, the map and the search share one selection', async () => {
  const page = await openCode();
  const preview = page.getByRole('region', { name: 'Preview' });
  const matrix = page.getByRole('img', { name: /^Similarity matrix of 6/ });
  const { width } = await matrix.boundingBox();
  // The last row is the smaller cluster's, and the first column the larger one's.
  await matrix.click({ position: { x: 0.3 * width, y: 0.97 * width } });
  await preview.getByLabel('Code of gcd').waitFor();
  await preview.getByLabel(/Code of (slug|link)/).waitFor();
  await page.keyboard.press('Escape');

  await tab(page, 'Clusters');
  await page.getByLabel('Clone clusters').getByRole('listitem').last().click();
  await page.getByText('2 of 6 functions selected').waitFor();
  await tab(page, 'Pairs');
  await eventually(() => pairsOf(page)).toEqual(ALL.slice(3));

  await tab(page, 'Map');
  const box = await page.getByRole('img', { name: /^Map of 6/ }).boundingBox();
  const corner = (right, down) =>
    page.mouse.move(box.x + 2 + right * (box.width - 4), box.y + 2 + down * (box.height - 4), { steps: 3 });
  await corner(0, 0);
  await page.mouse.down();
  for (const [right, down] of [
    [1, 0],
    [1, 1],
    [0, 1],
  ])
    await corner(right, down);
  await page.mouse.up();
  await eventually(() => page.getByLabel('Selected fragments').getByRole('listitem').count()).toBe(6);

  await tab(page, 'Search');
  await page.getByLabel('Search for').fill(SLUG.replaceAll('title', 'heading'));
  await button(page, 'Search').click();
  await eventually(() => page.getByLabel('Search results').getByRole('listitem').first().textContent()).toContain(
    'slug',
  );
});

test('keys mark pairs, and the marks reach the exports and Evaluate', async () => {
  const page = await openCode();
  await page.getByLabel('Detector', { exact: true }).focus();
  for (const key of 'jcnkuc') await page.keyboard.press(key);
  await page.keyboard.press('n');
  await eventually(() => page.getByRole('img', { name: /^Marked as/ }).count()).toBe(3);
  const rows = await exported(page, 'Pairs as CSV');
  expect(rows.map(({ type, mark }) => [type, mark])).toEqual([
    ['T1', '1'],
    ['T2', '1'],
    ['T2', '0'],
    ['VST3', ''],
  ]);
  expect(await exported(page, 'Pairs as JSON')).toMatchObject({
    detector: 'syntax',
    exactFrom: 0,
    pairs: { length: 4 },
  });
  expect((await exported(page, 'Clusters as JSON')).clusters.map(({ size }) => size)).toEqual([3, 2]);
  expect((await exported(page, 'Clusters as CSV')).map(({ cluster }) => cluster).join('')).toBe('11122');

  const { buffer } = await downloadBy(page, button(page, 'Save the matrix as PNG'));
  expect(String(buffer.subarray(1, 4))).toBe('PNG');
  expect(buffer.readUInt32BE(16)).toBeGreaterThan(400);

  await goTo(page, 'Evaluate');
  await page.getByText('2 clones and 1 non-clone, from your marks').first().waitFor();
});

test('5,000 copies that are added later make one cluster, and few rows', async () => {
  const page = await openCode();
  await goTo(page, 'Files');
  await page
    .getByLabel('Add files')
    .setInputFiles(upload('Copies.java', `class Copies {\n${`${GCD}\n`.repeat(5000)}}`));
  await page.getByText('Copies.java').first().waitFor();
  await goTo(page, 'Explore');
  // 32 twins and the renamed one pair with each other, each further copy with the first, and one pair is in Python.
  await eventually(() => figures(page)).toEqual([((33 * 32) / 2 + 4970 + 1).toLocaleString('en'), '2', '5,005']);
  await page.getByText('4,970 copies are folded').waitFor();
  await page.getByLabel('Ranked pairs').press('End');
  await eventually(async () => (await pairsOf(page)).at(-1)).toBe('link slug VST3');
  expect(await rankedPairs(page).count()).toBeLessThan(40);
});

test('the sample plots its T4 pairs, is searched in English, and never calls an unjudged pair dissimilar', async () => {
  const page = await app.open();
  await page
    .getByRole('button', { name: /sample/i })
    .first()
    .click();
  await chooseDetector(page, 'explain');
  await tab(page, 'Syntax and function');
  await page.getByRole('img', { name: /^Plot of syntactic/ }).waitFor();
  await button(page, 'List the T4 pairs').click();
  await eventually(async () => [...new Set((await listed(page)).map((row) => row.split(' ').at(-1)))]).toEqual(['T4']);

  await tab(page, 'Search');
  await page.getByLabel('Search for').fill('tells whether February has 29 days in a leap year');
  await page.keyboard.press('Enter');
  await eventually(() => page.getByLabel('Search results').getByRole('listitem').first().textContent()).toMatch(
    /leap/i,
  );

  await tab(page, 'Matrix');
  await chooseDetector(page, 'llm-direct');
  await page.getByText('a pair of any score may be missing').waitFor();
  const matrix = page.getByRole('img', { name: /^Similarity matrix/ });
  await eventually(async () => {
    await matrix.hover({ position: { x: 300, y: 130 } });
    return page.getByRole('tooltip').textContent();
  }).toMatch(/^(Not computed|No score)/);

  await chooseDetector(page, 'codebert');
  await page.getByRole('link', { name: 'Train it' }).waitFor();
});

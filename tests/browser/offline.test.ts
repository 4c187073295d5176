import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeServiceWorker } from '../../scripts/service-worker.ts';
import { appUnderTest } from '../support/app.ts';
import { addingFragments, explainMissing, openExplanations } from '../support/explain-steps.ts';
import { eventually } from '../support/explore-steps.ts';
import { javaFile } from '../support/import-inputs.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { asUpload, madeUpStudy } from '../support/made-up-study.ts';
import { scratchFolder } from '../support/scratch.ts';
import { SITE_FOLDER, serveSite } from '../support/site.ts';
import { chooseDetector, chooseFiles, goTo, rankedPairs, storedCounts, studyOpens } from '../support/stored.ts';

const app = appUnderTest({ args: ['--no-proxy-server', '--host-resolver-rules=MAP classroom.test 127.0.0.1'] });

const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();
const keptUrls = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url);
  });
const lacksScripts = (page) =>
  page.evaluate(async () => (await (await fetch('missing-files.json')).json()).some(({ keptOn }) => keptOn !== 'use'));

/** A first visit to a host that sets no headers. */
async function visit(folder = SITE_FOLDER) {
  const site = await serveSite({ isolated: false, offline: true, folder });
  onTestFinished(site.close);
  const page = await app.open('', {}, site.url);
  await page.getByRole('navigation').waitFor();
  // A machine so busy that the page stopped waiting for the worker has it from the next load.
  if (await page.evaluate(() => !crossOriginIsolated && performance.now() > 3000)) {
    await page.evaluate(() => navigator.serviceWorker.ready.then(Boolean));
    await page.reload();
  }
  return { site, page };
}

/** The site without its large files. */
function smallCopy() {
  const folder = scratchFolder();
  cpSync(SITE_FOLDER, folder, { recursive: true, filter: (path) => statSync(path).size < 700_000 });
  return folder;
}

async function openSample(page) {
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await rankedPairs(page).first().waitFor();
}

test('one visit isolates and keeps what was used, one button keeps the rest, and no LLM traffic is kept', async () => {
  const { site, page } = await visit();
  await openSample(page);
  for (const realm of [page, page.workers()[0]])
    expect(await realm.evaluate('typeof SharedArrayBuffer')).toBe('function');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const llm = await startLlmServer();
  onTestFinished(llm.close);
  await goTo(page, 'Home');
  await openExplanations(page, addingFragments(2));
  await explainMissing(page, { url: `http://localhost:${llm.port}/v1` });
  expect((await keptUrls(page)).filter((url) => !url.startsWith(site.url) || url.includes('onnx'))).toEqual([]);

  await goTo(page, 'Learn');
  await page.getByRole('button', { name: /^Get everything for offline use \(\d+\.\d MB\)/ }).click();
  await page.getByText('Everything is here').waitFor();
  site.close();
  await page.goto('about:blank');
  await page.goto(site.url);
  // The sample comes with its vectors, so only new code shows that the model works offline.
  await chooseFiles(page, { 'A.java': javaFile(1), 'B.java': javaFile(2) });
  await studyOpens(page);
  await chooseDetector(page, 'code-embedding');
  await page.getByText(/Embedded by .* WASM/).waitFor();
  expect((await keptUrls(page)).filter((url) => url.includes('.onnx'))).toHaveLength(1);
  await goTo(page, 'Home');
  await openSample(page);
  await rankedPairs(page)
    .filter({ hasText: /gcd.*arithmetic\.py.*gcd.*helpers\.py/ })
    .click();
  await page.getByRole('link', { name: 'See why' }).click();
  await page.getByRole('tab', { name: /Behaviour/ }).click();
  await page
    .getByText(/No difference in [\d,]+ inputs/)
    .first()
    .waitFor();
});

test('an update leaves an open tab its own scripts, and takes over, offline too, once all have closed', async () => {
  const folder = smallCopy();
  await writeServiceWorker(folder);
  const { site, page } = await visit(folder);
  await openSample(page);
  await eventually(() => lacksScripts(page)).toBe(false);

  const assets = readdirSync(join(folder, 'assets'));
  const [old, next] = [assets.find((name) => /^StudiesScreen.*js$/.test(name)), 'StudiesScreen-22222222.js'];
  for (const name of assets.filter((each) => each.endsWith('.js'))) {
    const text = readFileSync(join(folder, 'assets', name), 'utf8');
    if (name === old) writeFileSync(join(folder, 'assets', next), `${text}\nwindow.isNew = true;`);
    else if (text.includes(old)) writeFileSync(join(folder, 'assets', name), text.replaceAll(old, next));
  }
  rmSync(join(folder, 'assets', old));
  await writeServiceWorker(folder);
  await page.evaluate(async () => {
    window.registration = await (await navigator.serviceWorker.ready).update();
  });
  await page.waitForFunction(() => registration.waiting);

  const second = await page.context().newPage();
  await second.goto(site.url);
  await second.getByRole('navigation').waitFor();
  await goTo(page, 'Studies');
  await heading(page, 'Studies');
  expect(await page.evaluate(() => [window.isNew, 'registration' in window])).toEqual([undefined, true]);

  site.close();
  await page.goto('about:blank');
  // A tab that opens in mid-handover may be left with no worker, so the handover is watched from outside the site.
  await second.route('**/outside', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await second.goto(new URL('/outside', site.url).href);
  const isHandedOver = async (url) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(url);
    return !waiting && active.state === 'activated';
  };
  await eventually(() => second.evaluate(isHandedOver, site.url)).toBe(true);
  await page.goto(`${site.url}#/studies`);
  await heading(page, 'Studies');
  expect(await page.evaluate(() => window.isNew)).toBe(true);
  await goTo(page, 'Explore');
  await rankedPairs(page).first().waitFor();
  expect((await keptUrls(page)).filter((url) => url.includes(old))).toEqual([]);
});

test('a worker that comes late reloads nothing, and a file that is not as built is not kept', async () => {
  const folder = smallCopy();
  await writeServiceWorker(folder);
  const grammar = readdirSync(join(folder, 'assets')).find((name) => name.startsWith('tree-sitter-go'));
  writeFileSync(join(folder, 'assets', grammar), 'Please log in to the Wi-Fi.');
  const site = await serveSite({ isolated: false, offline: true, folder });
  onTestFinished(site.close);
  const page = await app.open();
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (url) =>
      new Promise((resolve) => Object.assign(window, { arrive: () => resolve(register(url)) }));
  });
  await page.goto(site.url);
  const box = page.getByRole('textbox').first();
  await box.fill('int typed;');
  await page.evaluate('arrive()');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.evaluate((path) => fetch(path).then((response) => response.text()), `assets/${grammar}`);
  await lacksScripts(page);
  expect((await keptUrls(page)).filter((url) => url.includes(grammar))).toEqual([]);
  expect(await box.inputValue()).toBe('int typed;');
});

test('a study file beside the site opens by URL, once for each content, and from no other origin', async () => {
  const folder = smallCopy();
  const place = async (size) =>
    writeFileSync(join(folder, 'week 3.clonescope'), (await asUpload(madeUpStudy(size))).buffer);
  const [site, other] = [await serveSite({ folder }), await serveSite({ folder })];
  for (const each of [site, other]) onTestFinished(each.close);
  const page = await app.open('', {}, site.url);
  const origins = new Set();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  const follow = (study) => page.goto(`${site.url}#/open?${new URLSearchParams({ study, detector: 'syntax' })}`);
  const studiesAfterOpening = async (size) => {
    await follow('week 3.clonescope');
    await studyOpens(page);
    await page.getByText(`of ${size} functions selected`).waitFor();
    return (await storedCounts(page)).studies;
  };

  await place(3);
  expect([await studiesAfterOpening(3), await studiesAfterOpening(3)]).toEqual([1, 1]);
  await place(4);
  expect(await studiesAfterOpening(4)).toBe(2);
  rmSync(join(folder, 'week 3.clonescope'));
  expect(await studiesAfterOpening(4)).toBe(2);

  const refusals = {
    [`${other.url}week 3.clonescope`]: 'names no file on this site',
    'none.clonescope': 'answered 404',
    'icon.svg': 'is not a study file',
  };
  for (const [study, message] of Object.entries(refusals)) {
    await follow(study);
    await page.getByText(message).waitFor();
  }
  expect([...origins]).toEqual([new URL(site.url).origin]);
});

test('a page on plain HTTP says that it needs HTTPS or localhost', async () => {
  const page = await app.open('', {}, app.url.replace('localhost', 'classroom.test'));
  expect(await page.getByRole('alert').innerText()).toMatch(/HTTPS or on localhost/);
});

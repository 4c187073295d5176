// Explore on a whole code base, in Chromium through the built app: the JDK's java.base, cut into functions, with
// one more file of 5,000 copies of one function.
// - Frames a second: the matrix is dragged a little further in each animation frame, at three zoom levels; the worst
//   level counts. The baseline is the rate of empty frames in the same page.
// - Threshold: from an input event on the slider to the frame after the count of pairs has changed.
// - Memory: the peak resident size of the tab's process, workers included (Linux only).
// - Long tasks: the Long Tasks API, from choosing the file to the end.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { gigabytes, tabPeakMemory } from './support/memory.ts';
import { withApp } from './support/with-app.ts';
import { hasJdk, javaBase, NO_JDK } from './syntax/jdk.ts';

const COPIES = 5000;
const FRAMES = 120;

function codeBase(scratch) {
  const files = javaBase();
  const copy =
    '  long mix(long seed) {\n    for (int turn = 0; turn < 7; turn++) seed ^= seed << turn;\n    return seed;\n  }\n';
  files['java.base/copies/Copies.java'] = strToU8(`class Copies {\n${copy.repeat(COPIES)}}\n`);
  // Given as bytes, it would be decoded on the page's main thread.
  const path = join(scratch, 'java.base.zip');
  writeFileSync(path, zipSync(files, { level: 1 }));
  return path;
}

/** Runs in the page. With no canvas it only counts frames. */
async function framesPerSecond([canvas, frames]) {
  const { left = 0, top = 0 } = canvas?.getBoundingClientRect() ?? {};
  let start = 0;
  for (let frame = -1; frame <= frames; frame++) {
    await new Promise(requestAnimationFrame);
    if (frame === 0) start = performance.now();
    const type = frame < 0 ? 'mousedown' : frame < frames ? 'mousemove' : 'mouseup';
    const [clientX, clientY] = [left + 300 - 12 * frame, top + 300 - 7 * frame];
    canvas?.dispatchEvent(new MouseEvent(type, { clientX, clientY, view: window, bubbles: true, buttons: 1 }));
  }
  return (1000 * frames) / (performance.now() - start);
}

/** Runs in the page. */
async function answerTimes(slider) {
  const count = document.querySelector('.figures dd');
  const times = [];
  for (let step = 1; step <= 25; step++) {
    const before = count.textContent;
    const start = performance.now();
    Reflect.set(HTMLInputElement.prototype, 'value', 0.7 + step / 100, slider);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    while (count.textContent === before) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

async function measure(browser, page, input) {
  const idleRate = await page.evaluate(framesPerSecond, [null, FRAMES]);
  await page.evaluate(() => {
    window.longTasks = [];
    const observer = new PerformanceObserver((list) =>
      longTasks.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: 'longtask' });
  });
  await page.getByLabel('Choose files').setInputFiles(input);
  await page.getByLabel('Ranked pairs').locator('li').first().waitFor();
  const matrix = page.getByRole('img', { name: /^Similarity matrix/ });
  const [size] = /[\d,]+/.exec(await matrix.getAttribute('aria-label'));

  const rates = [];
  for (const zooms of [2, 5, 5]) {
    for (let zoom = 0; zoom < zooms; zoom++) await matrix.press('+');
    rates.push(await page.evaluate(framesPerSecond, [await matrix.elementHandle(), FRAMES]));
  }
  await matrix.press('0');
  const times = await page.getByRole('slider', { name: 'Threshold' }).evaluate(answerTimes);

  await page.getByLabel('Path or name').fill('Copies.java');
  await page.getByText(`${COPIES.toLocaleString('en')} of ${size}`).waitFor();
  await page.locator('.figures[aria-busy="false"]').waitFor();
  const [pairs, clusters] = await page.locator('.figures dd').allTextContents();
  await page.getByRole('button', { name: 'Clear', exact: true }).click();

  const mapStart = performance.now();
  await page.getByRole('tab', { name: 'Map' }).click();
  await page.getByRole('img', { name: /^Map of/ }).waitFor();
  const mapSeconds = (performance.now() - mapStart) / 1000;
  await page.waitForTimeout(1000);

  const longest = Math.max(0, ...(await page.evaluate(() => longTasks)));
  const [rate, slowest, memory] = [Math.min(...rates), times.at(-1), await tabPeakMemory(browser)];
  return [
    {
      measure: `Panning the matrix of ${size} functions`,
      ours: `${rates.map(Math.round).join(', ')} frames/s`,
      baseline: `empty frames: ${Math.round(idleRate)}/s`,
      ratio: rate / idleRate,
      target: '50 frames/s',
      met: rate >= 50,
    },
    {
      measure: 'A move of the threshold',
      ours: `median ${Math.round(times[times.length >> 1])} ms, slowest ${Math.round(slowest)} ms`,
      target: '100 ms',
      met: slowest <= 100,
    },
    {
      measure: "The tab's peak memory",
      ours: gigabytes(memory),
      target: 'under 1.5 GB',
      met: memory > 0 && memory < 1.5e9,
    },
    {
      measure: 'The longest main-thread task',
      ours: longest > 0 ? `${Math.round(longest)} ms` : 'under 50 ms',
      target: '100 ms',
      met: longest <= 100,
    },
    {
      measure: '5,000 copies of one function',
      ours: `${clusters} cluster, ${pairs} rows`,
      target: 'one cluster',
      met: clusters === '1',
    },
    { measure: 'Drawing the map', ours: `${mapSeconds.toFixed(1)} s` },
  ];
}

export default async function exploreBench() {
  if (!hasJdk) return [NO_JDK];
  const scratch = mkdtempSync(join(tmpdir(), 'clonescope-'));
  return withApp(async ({ page, url, browser }) => {
    await page.goto(url);
    return await measure(browser, page, codeBase(scratch));
  }).finally(() => rmSync(scratch, { recursive: true }));
}

// From a real key press in a lesson to the frame after its syntax score has changed, in Chromium through the built app.
// Every key makes code that was not seen before. The baseline is the frame after the same key, which shows the letter.
// Keys come slowly enough that the other detectors start on each, and are at work when the next one comes.

import { SUM_ABOVE } from '../src/core/lessons/examples.ts';
import { withApp } from './support/with-app.ts';

const LETTERS = 'abcdefghijklmnopqrst';
const PAUSE_MS = 230;
const TARGET_MS = 50;

/** Runs in the page. */
function timeNextKey() {
  const card = document.querySelector('[aria-label="Syntax"]');
  window.timing = new Promise((pressed) => addEventListener('keydown', pressed, { once: true, capture: true })).then(
    ({ timeStamp }) =>
      Promise.all(
        [null, card].map(async (watched) => {
          if (watched) {
            await new Promise((changed) =>
              new MutationObserver(changed).observe(watched, { subtree: true, characterData: true, childList: true }),
            );
          }
          await new Promise(requestAnimationFrame);
          await new Promise((painted) => setTimeout(painted));
          return performance.now() - timeStamp;
        }),
      ),
  );
}

async function typingRow(page, measure, code) {
  for (const side of ['A', 'B']) {
    await page.getByRole('textbox', { name: `Function ${side}` }).press('Control+a');
    await page.keyboard.insertText(code);
  }
  // Inside the first method's name, where the code stays fit to run.
  await page.keyboard.press('Control+Home');
  for (const _ of 'int sum') await page.keyboard.press('ArrowRight');
  const times = [];
  for (const letter of LETTERS) {
    await page.getByRole('listitem', { name: 'Syntax' }).getByText('T1').waitFor();
    await page.evaluate(timeNextKey);
    await page.keyboard.press(letter);
    times.push(await page.evaluate(() => window.timing));
    await page.waitForTimeout(PAUSE_MS);
    await page.keyboard.press('Backspace');
  }
  const [letter, score] = [0, 1].map((column) => times.map((row) => row[column]).sort((one, other) => one - other));
  const [median, high] = [score[score.length / 2], score[0.9 * score.length - 1]];
  return {
    measure: `Key to syntax score, ${measure}`,
    ours: `${median.toFixed(0)} ms (90th percentile ${high.toFixed(0)})`,
    baseline: `${letter[letter.length / 2].toFixed(0)} ms to show the letter`,
    ratio: median / letter[letter.length / 2],
    target: `${TARGET_MS} ms`,
    met: high <= TARGET_MS,
  };
}

export default async function measure() {
  return withApp(async ({ page, url }) => {
    await page.goto(`${url}#/learn?lesson=t1`);
    const rows = [await typingRow(page, 'before the download', SUM_ABOVE.java)];
    await page.getByRole('button', { name: 'Download the model' }).click();
    await page.getByRole('listitem', { name: 'Code embedding' }).getByText('1.000').waitFor({ timeout: 120_000 });
    const tenfold = Array.from({ length: 10 }, (_, copy) => SUM_ABOVE.java.replace('sumAbove', `sum${copy}`)).join(
      '\n',
    );
    rows.push(await typingRow(page, 'all detectors on', SUM_ABOVE.java));
    rows.push(await typingRow(page, 'all detectors on, ten times the code', tenfold));
    return rows;
  });
}

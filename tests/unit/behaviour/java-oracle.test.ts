import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadJava } from '../../../src/core/behaviour/java/load.ts';
import { checkAgainstJvm, hasJdk, loadAll } from '../../support/jvm/oracle.ts';
import { hasSharedData, sharedRows } from '../../support/shared-data.ts';

const FIXTURES = 'tests/fixtures/java';

test.skipIf(!hasJdk)('every feature of the language gives what the JVM gives', { timeout: 180_000 }, async () => {
  const loaded = [];
  for (const file of readdirSync(FIXTURES)) {
    const code = readFileSync(`${FIXTURES}/${file}`, 'utf8');
    for (const [, entry] of code.matchAll(/^ {4}public [^(]* (\w+)\(/gm))
      loaded.push({ code, program: await loadJava({ code }, entry) });
  }
  const results = await checkAgainstJvm(loaded, 100);
  expect(results.length).toBeGreaterThan(60);
  expect(results.flatMap(({ disagreements }) => disagreements.slice(0, 1))).toEqual([]);
  expect(results.filter(({ calls, returned }) => calls < 80 || returned === 0).map(({ id }) => id)).toEqual([]);
});

test.skipIf(!hasJdk || !hasSharedData)('real methods give what the JVM gives', { timeout: 180_000 }, async () => {
  const sample = sharedRows('femp-candidates').fragments.filter((_, at) => at % 20 === 0);
  const loaded = await loadAll(sample);
  expect(loaded.length / sample.length).toBeGreaterThan(0.97);
  expect((await checkAgainstJvm(loaded, 30)).flatMap(({ disagreements }) => disagreements.slice(0, 1))).toEqual([]);
});

import { expect, test, vi } from 'vitest';
import { nodeServices } from '../../../src/cli/services.ts';
import { Analysis } from '../../../src/core/detectors/analysis.ts';
import { detectorSettingsSchema } from '../../../src/core/detectors/settings.ts';
import { createJob } from '../../../src/core/job.ts';

const subjects = ['int f(int x) { return x; }', 'int g(int y) { return y; }'].map((code) => ({
  code,
  language: 'java',
}));
const setting = { settings: detectorSettingsSchema.parse({}), template: [], services: nodeServices() };

test('a detector that was cancelled after the study changed can be resumed', async () => {
  let cancel: (reason: unknown) => void;
  const cancelled = new Promise((_, reject) => {
    cancel = reject;
  });
  const breathe = vi.fn(() => cancelled);
  const before = new Analysis(subjects, setting);
  const first = before.scorer('corpus', { ...createJob(), breathe });
  await vi.waitUntil(() => breathe.mock.calls.length > 0, { timeout: 60_000 });
  const after = new Analysis(subjects, setting, before);
  cancel(AbortSignal.abort().reason);
  await expect(first).rejects.toThrow(/abort/);

  const scorer = await after.scorer('corpus', createJob());
  expect(await new Analysis(subjects, setting, after).scorer('corpus', createJob())).toBe(scorer);
});

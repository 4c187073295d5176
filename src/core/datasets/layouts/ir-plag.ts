import { Label } from '../dataset.ts';
import { isSourcePath, readSources } from '../sources.ts';
import type { LayoutFinder } from './layout.ts';

const PROGRAM = /(?:^|\/)((case-\d+)\/(?:original|non-plagiarized\/[^/]+|plagiarized\/(L\d)\/[^/]+))\//i;

/** Each task has an original, copies of it at six levels of disguise, and solutions written without it. */
export const irPlag: LayoutFinder = (entries) => {
  const own = entries.filter(({ path }) => PROGRAM.test(path) && isSourcePath(path));
  if (!own.some(({ path }) => /\/original\//i.test(path))) return;
  return {
    name: 'IR-Plag',
    unit: 'file',
    own,
    async read(reading) {
      for (const { path, text, language } of await readSources(own, reading)) {
        const [, id, task, level] = PROGRAM.exec(path.toLowerCase().replace(/\/l(\d)\//, '/L$1/')) as RegExpExecArray;
        const earlier = reading.fragments.get(id);
        reading.fragments.set(id, { id, code: earlier ? `${earlier.code}\n${text}` : text, language });
        const original = `${task}/original`;
        if (earlier || id === original) continue;
        reading.pairs.add({ a: original, b: id, label: level ? Label.clone : Label.nonClone, type: level }, path, 1);
      }
    },
  };
};

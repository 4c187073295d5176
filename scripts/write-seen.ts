import { writeFileSync } from 'node:fs';
import { sort } from 'd3-array';
import { fragmentHash } from '../src/core/training/model.ts';

/** Records which fragments a file in models/ was fitted on, so that Evaluate can count those among its test fragments. */
export function writeSeen(model: string, fragments: readonly { code: string }[]): void {
  const hashes = sort(new Set(fragments.map(({ code }) => fragmentHash(code))));
  writeFileSync(`models/${model}.seen.json`, `${JSON.stringify(hashes)}\n`);
}

import { counted } from '../../format.ts';
import { pick, seededRandom } from '../../random.ts';
import { Label } from '../dataset.ts';
import type { Reading } from '../reading.ts';

export interface Method {
  readonly id: string;
  readonly code: string;
  /** The return type and the parameter types. */
  readonly signature: string;
}

export interface Candidate {
  readonly a: Method;
  readonly b: Method;
  readonly equivalent: boolean;
  /** Where it was read. */
  readonly path: string;
  readonly row: number;
}

/**
 * Adds FEMP's judged pairs, and draws as many unrelated pairs as there are similar ones. As in Yoshioka's study (2024),
 * those have one signature and fail each other's tests: any two that pass are a candidate pair.
 */
export function addFempPairs(
  judged: readonly Candidate[],
  areCandidates: (a: Method, b: Method) => boolean,
  reading: Reading,
) {
  const bySignature = new Map<string, Method[]>();
  const methods: Method[] = [];
  for (const { a, b, equivalent, path, row } of judged) {
    for (const method of [a, b]) {
      if (reading.fragments.has(method.id)) continue;
      // PyFuncEquivDataset has FEMPDataset's schema.
      const language = /^\s*(async )?def \w+\(/m.test(method.code) ? 'python' : 'java';
      reading.addFragment({ id: method.id, code: method.code, language }, path);
      methods.push(method);
      if (!bySignature.get(method.signature)?.push(method)) bySignature.set(method.signature, [method]);
    }
    const [label, type] = equivalent ? [Label.clone, 'equivalent'] : [Label.nonClone, 'similar'];
    reading.pairs.add({ a: a.id, b: b.id, label, type }, path, row);
  }

  const wanted = judged.filter((pair) => !pair.equivalent).length;
  const random = seededRandom(1);
  const drawn = new Set<string>();
  for (let tries = methods.length > 0 ? 100 * wanted : 0; tries > 0 && drawn.size < wanted; tries--) {
    const a = pick(methods, random);
    const b = pick(bySignature.get(a.signature) as Method[], random);
    const key = pairKey(a.id, b.id);
    if (a.code === b.code || drawn.has(key) || areCandidates(a, b)) continue;
    drawn.add(key);
    reading.pairs.add(
      { a: a.id, b: b.id, label: Label.nonClone, type: 'unrelated' },
      'the unrelated pairs',
      drawn.size,
    );
  }
  reading.ledger.notes.add(
    `Drew ${counted(drawn.size, 'unrelated pair')} at random, with a fixed seed, from methods that have one signature and are not a candidate pair.`,
  );
}

export const pairKey = (a: string, b: string) => (a < b ? `${a}\n${b}` : `${b}\n${a}`);

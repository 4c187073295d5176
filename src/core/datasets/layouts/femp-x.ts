import type { Node } from 'web-tree-sitter';
import { withTree } from '../../code/parse.ts';
import { Fault } from '../../fault.ts';
import { counted } from '../../format.ts';
import type { Reading } from '../reading.ts';
import { readSources } from '../sources.ts';
import { addFempPairs, type Candidate, type Method, pairKey } from './femp.ts';
import type { LayoutFinder } from './layout.ts';

const PAIR_FILE = /(?:^|\/)(equivalent|inequivalent|unverified)\/ClonePair(\d+)\.java$/;

function methodOf(node: Node, id: string): Method {
  const indent = new RegExp(`\\n[ \\t]{0,${node.startPosition.column}}`, 'g');
  const parameters = node.childForFieldName('parameters')?.namedChildren ?? [];
  const types = parameters.map((parameter) => parameter.text.replace(/^final |\w+(?=[\s[\]]*$)/g, ''));
  return {
    id,
    // One name for both, or the name alone would tell the two sides apart.
    code: node.text.replace(indent, '\n').replace(/\bmethod[12](?=\s*\()/g, 'method'),
    signature: `${node.childForFieldName('type')?.text}(${types})`.replace(/\s/g, ''),
  };
}

export interface PairSource {
  readonly number: number;
  /** A class with `method1` and `method2`. */
  readonly text: string;
  /** Undefined for a pair that nobody judged. */
  readonly equivalent: boolean | undefined;
  readonly path: string;
}

export async function addPairSources(sources: readonly PairSource[], reading: Reading): Promise<void> {
  const judged: Candidate[] = [];
  // A method has no id here, so its text stands for it.
  const candidates = new Set<string>();
  for (const [done, { number, text, equivalent, path }] of sources.toSorted((x, y) => x.number - y.number).entries()) {
    const [a, b] = await withTree(text, 'java', (tree) => {
      const methods = tree.rootNode.descendantsOfType('method_declaration');
      return ['a', 'b'].map((side, index) => {
        const node = methods.find((method) => method.childForFieldName('name')?.text === `method${index + 1}`);
        return node && methodOf(node, `${number}${side}`);
      });
    });
    if (a && b) {
      candidates.add(pairKey(a.code, b.code));
      if (equivalent !== undefined) judged.push({ a, b, equivalent, path, row: 1 });
    } else reading.ledger.problem(path, 1, `Pair ${number} lacks method1 or method2, so it is left out.`);
    reading.job.report({ stage: 'Reading pairs', done: done + 1, total: sources.length });
    await reading.job.breathe();
  }
  if (judged.length === 0) throw new Fault('None of these FEMP-X pairs was judged.', 'Import the whole repository.');
  addFempPairs(judged, (a, b) => candidates.has(pairKey(a.code, b.code)), reading);
  const unjudged = sources.filter((source) => source.equivalent === undefined).length;
  if (unjudged > 0) reading.ledger.notes.add(`Left out ${counted(unjudged, 'candidate pair')} that nobody judged.`);
}

export const fempX: LayoutFinder = (entries) => {
  const own = entries.filter(({ path }) => PAIR_FILE.test(path));
  if (own.length === 0) return;
  return {
    name: 'FEMP-X',
    own,
    async read(reading) {
      const sources = (await readSources(own, reading)).map(({ path, text }) => {
        const [, folder, number] = PAIR_FILE.exec(path) as RegExpExecArray;
        return {
          number: +number,
          text,
          path,
          equivalent: folder === 'unverified' ? undefined : folder === 'equivalent',
        };
      });
      await addPairSources(sources, reading);
    },
  };
};

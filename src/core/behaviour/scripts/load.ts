import type { Node, Tree } from 'web-tree-sitter';
import type { LanguageId, Region } from '../../code/language-ids.ts';
import { withFragmentTree } from '../../code/parse.ts';
import type { Subject } from '../../detectors/detector.ts';
import { QUICK } from '../duel.ts';
import { withFileRoot } from '../file-tree.ts';
import { times } from '../inputs/dice.ts';
import { inputSource } from '../inputs/source.ts';
import { type Budget, CannotRun, type Guess, type Outcome, type Program } from '../program.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { inputToWire, readAnswer } from '../sandbox/wire.ts';
import { ANY } from '../types.ts';
import type { Input, ValueType } from '../values.ts';
import type { Dialect } from './dialect.ts';
import { constantsOf } from './literals.ts';
import { readModule } from './module.ts';
import { givenParameters } from './parameters.ts';
import { Uses } from './uses.ts';

const PROBE_INPUTS = 16;
const MOST_MISFITS = PROBE_INPUTS / 4;
const PROBED_SIGNATURES = 12;
/** One library call can make a huge result, so a call that is cut short may not return one either. */
const CELLS_PER_STEP = 10;
const MISFIT_ERRORS = ['TypeError', 'AttributeError'];

/** All that is needed of a tree, which does not outlive the reading. */
function readScript(rootNode: Node, dialect: Dialect, language: LanguageId, region?: Region, wanted?: string) {
  const module = readModule(rootNode, dialect, region, wanted);
  if (!module) return undefined;
  const { entry, entries, callables, statements } = module;
  const uses = new Uses(rootNode, callables, dialect).parametersOf(entry.node);
  const given = givenParameters(entry, dialect.parameters(entry.node), uses);
  return {
    entry: entry.name,
    entries: [...new Set(entries.map(({ name }) => name))],
    reference: dialect.positional(entry.reference, given),
    names: given.map(({ name }) => name),
    guesses: given.map(({ guesses }) => guesses),
    constants: statements.flatMap(({ node }) => constantsOf(node)),
    source: dialect.source(statements, language !== 'javascript'),
    probed: dialect.instrumented?.(statements, language !== 'javascript'),
  };
}

/** A function in its file where that works, else on its own. */
export async function scriptOf({ code, context, language = 'javascript' }: Subject, dialect: Dialect, wanted?: string) {
  const inFile =
    context &&
    (await withFileRoot(context.text, language, (root) => readScript(root, dialect, language, context, wanted)));
  const read = (tree: Tree) => {
    try {
      return readScript(tree.rootNode, dialect, language, undefined, wanted);
    } catch (error) {
      // A member of a class gets a second reading, inside one.
      if (error instanceof CannotRun) return error;
      throw error;
    }
  };
  const script = inFile ?? (await withFragmentTree(code, language, read));
  if (!script || script instanceof CannotRun) throw script ?? new CannotRun('code with no function in it');
  return script;
}

/** The likeliest combinations of guesses, by beam search. */
function signaturesFrom(guesses: readonly (readonly Guess[])[]): ValueType[][] {
  let beam = [{ types: [] as ValueType[], cost: 0 }];
  for (const options of guesses)
    beam = beam
      .flatMap(({ types, cost }) =>
        options.map((option) => ({ types: [...types, option.type], cost: cost + option.cost })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, PROBED_SIGNATURES);
  return beam.map(({ types }) => types);
}

/** The guesses that were likelier than the one that fitted have met with errors of type, which counts against them. */
function afterProbing(guesses: readonly Guess[], fitted: ValueType): Guess[] {
  const place = guesses.findIndex(({ type }) => type === fitted);
  const failed = guesses.slice(0, place).map(({ type }) => ({ type, cost: guesses[place].cost + 1 }));
  return [...guesses.slice(place), ...failed];
}

/** Loads a Python, JavaScript or TypeScript function, to be run in the sandbox. */
export async function loadScript(
  subject: Subject,
  dialect: Dialect,
  sandbox: Sandbox,
  wanted?: string,
): Promise<Program> {
  const { probed, reference, names, guesses, constants, entry, entries, ...script } = await scriptOf(
    subject,
    dialect,
    wanted,
  );
  const ask = async (inputs: readonly Input[], types: readonly ValueType[], budget: Budget) => {
    const request = {
      source: probed?.text ?? script.source,
      entry: reference,
      budget: { ...budget, cells: Math.min(budget.cells, CELLS_PER_STEP * budget.steps) },
      inputs: inputs.map((input) => inputToWire(input, types)),
    };
    return readAnswer(await sandbox.run(dialect.guest, request), inputs.length);
  };

  // Use can mislead, so the guesses are tried until one signature does not meet with errors of type.
  let best = { types: [] as ValueType[], misfits: Number.POSITIVE_INFINITY, branchCount: 0 };
  for (const types of signaturesFrom(guesses)) {
    const source = inputSource(
      types.map((type) => ({ ...type, optional: false })),
      constants,
      1,
    );
    const answer = await ask(
      times(PROBE_INPUTS, () => source.fresh(false)),
      types,
      QUICK,
    );
    if (typeof answer === 'string') throw new CannotRun(answer);
    const misfits = answer.outcomes.filter(
      ({ ending }) => ending.kind === 'threw' && MISFIT_ERRORS.includes(ending.error),
    ).length;
    if (misfits < best.misfits) best = { types, misfits, branchCount: probed?.branchCount ?? answer.branchCount };
    if (misfits <= MOST_MISFITS) break;
  }

  const { types, branchCount } = best;
  return {
    entry,
    entries,
    parameters: types.map((type, at) => ({
      name: names[at],
      type,
      guesses: best.misfits <= MOST_MISFITS ? afterProbing(guesses[at], type) : guesses[at],
    })),
    returns: ANY,
    constants,
    branchCount,
    async run(inputs, budget) {
      const answer = await ask(inputs, types, budget);
      if (typeof answer !== 'string') return answer.outcomes;
      return inputs.map(
        (): Outcome => ({ ending: { kind: 'unsupported', construct: answer }, printed: '', steps: 0, branches: [] }),
      );
    },
  };
}

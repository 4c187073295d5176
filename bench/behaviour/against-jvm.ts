import { libraryCalls } from '../../tests/support/jvm/library-calls.ts';
import { checkAgainstJvm, loadAll } from '../../tests/support/jvm/oracle.ts';
import { listedPairs } from '../syntax/pair-sets.ts';
import { countOf, shareRow, sumOf } from './rows.ts';

function agreementRows(what, results, target) {
  const calls = sumOf(results, (result) => result.calls);
  const [wrong, close] = [
    sumOf(results, ({ disagreements }) => disagreements.length),
    sumOf(results, (result) => result.close),
  ];
  for (const { disagreements } of results) if (disagreements.length > 0) console.warn(disagreements[0].slice(0, 300));
  return [
    shareRow(`${what}: calls with exactly the JVM's result`, calls - wrong - close, calls, target, 3),
    { measure: `${what}: calls off in the last digits of a decimal; otherwise`, ours: `${close}; ${wrong}` },
  ];
}

export async function fempAgainstJvm() {
  const methods = [...new Set(listedPairs('femp', ({ split }) => split === 'test').flatMap(({ a, b }) => [a, b]))];
  const results = await checkAgainstJvm(await loadAll(methods), 200);
  return [
    shareRow(
      'femp test: methods that run (most calls end)',
      countOf(results, ({ calls }) => calls > 100),
      methods.length,
      97,
    ),
    ...agreementRows('femp test', results, 99.9),
  ];
}

export async function libraryAgainstJvm() {
  const results = (await checkAgainstJvm(await loadAll(libraryCalls()), 60)).filter(({ isCompiled }) => isCompiled);
  return agreementRows(`${results.length} library methods`, results);
}

import { nodePlatform } from '../../src/cli/behaviour.ts';
import { loadJava } from '../../src/core/behaviour/java/load.ts';
import { Sandbox } from '../../src/core/behaviour/sandbox/sandbox.ts';
import { transform } from '../../src/core/transform/transform.ts';
import { listedPairs } from '../syntax/pair-sets.ts';
import { examinePair } from './examine.ts';
import { countOf, shareRow } from './rows.ts';

const services = { sandbox: new Sandbox(nodePlatform) };
const taskOf = ({ id }) => Number(/\d+/.exec(id)[0]);

/** Whether values of a guessed type are values of the type that the task's Java version declares. */
function fits(guess, intended) {
  if (!intended || intended.kind === 'any' || (guess.kind === 'integer' && intended.kind === 'float')) return true;
  if (guess.kind !== intended.kind) return false;
  if (guess.kind === 'map')
    return fits(guess.key, intended.key) && (Boolean(guess.properties) || fits(guess.value, intended.value));
  return !guess.element || (guess.places ?? [guess.element]).every((item) => fits(item, intended.element));
}

/** Each pair of `language` whose task passes `keep`: whether it has a witness of the right types, and its renamed copy none. */
export async function humanEvalResults(language, keep = () => true) {
  const all = listedPairs('humaneval-bugs');
  const results = [];
  for (const { a, b } of all.filter(({ a }) => a.language === language && keep(taskOf(a)))) {
    const inJava = all.find((pair) => pair.a.language === 'java' && taskOf(pair.a) === taskOf(a)).a;
    const { parameters } = await loadJava(inJava).catch(() => ({ parameters: [] }));
    const buggy = await examinePair(a, b, services);
    const renamed = await transform('rename', a.code, language, 1).catch(() => undefined);
    const copy = renamed && (await examinePair(a, { language, code: renamed.code }, services));
    results.push({
      id: a.id,
      differs: buggy?.verdict.kind === 'differ',
      isOfIntendedTypes: buggy?.duel.types.every((type, at) => fits(type, parameters[at]?.type)),
      copy: copy?.verdict.kind,
    });
  }
  return results;
}

export function humanEvalRows(language, results) {
  const accused = results.filter(({ copy }) => copy === 'differ').map(({ id }) => id);
  return [
    shareRow(
      `humaneval-bugs, ${language}: a witness of the intended types`,
      countOf(results, (each) => each.differs && each.isOfIntendedTypes),
      results.length,
      90,
    ),
    {
      measure: `humaneval-bugs, ${language}: witnesses against a renamed copy`,
      ours: `${accused.length} of ${countOf(results, ({ copy }) => copy && copy !== 'unknown')} judged ${accused}`,
      target: 'none',
      met: accused.length === 0,
    },
  ];
}

import type { Subject } from '../../detectors/detector.ts';
import type { DifferenceKind } from '../difference-kinds.ts';
import type { Duel, Trial } from '../duel.ts';
import { Likeness, likeness, neutral } from '../likeness.ts';
import type { Outcome } from '../program.ts';
import { type Runtime, runtimeOf } from '../runners.ts';
import type { Input, Value } from '../values.ts';
import type { Aspect, Framework, Side } from './framework.ts';
import { junit } from './junit.ts';
import { pytest } from './pytest.ts';
import { vitest } from './vitest.ts';

export interface WitnessTest {
  readonly framework: string;
  readonly fileName: string;
  readonly text: string;
}

const FRAMEWORKS: Record<Runtime, Framework> = { java: junit, python: pytest, javascript: vitest };

const ASPECTS: Record<DifferenceKind, Aspect> = {
  value: 'result',
  rounding: 'result',
  stopping: 'result',
  arguments: 'arguments',
  printed: 'printed',
  throwing: 'exception',
  exception: 'exception',
};

const resultOf = ({ ending }: Outcome) => (ending.kind === 'returned' ? neutral(ending.value) : null);

function seen(aspect: Aspect, outcome: Outcome, input: Input): Value {
  if (aspect === 'arguments') return { kind: 'list', items: outcome.changedArguments ?? input };
  if (aspect === 'exception') return outcome.ending.kind === 'threw';
  return aspect === 'printed' ? outcome.printed : resultOf(outcome);
}

/** One test that runs both functions; across languages, one for each that holds it to what the other did. */
export async function witnessTests(
  subjects: readonly [Subject, Subject],
  duel: Duel,
  trial: Trial,
): Promise<WitnessTest[]> {
  const { difference = 'value', input, a, b } = trial;
  const isInArguments = difference === 'rounding' && likeness(resultOf(a), resultOf(b), true) === Likeness.same;
  const plan = {
    aspect: isInArguments ? 'arguments' : ASPECTS[difference],
    mayHang: difference === 'stopping',
  } as const;
  const sides = subjects.map(
    (subject, at): Side => ({
      label: at === 0 ? 'A' : 'B',
      subject,
      program: duel.programs[at],
      input: duel.converters[at](input),
    }),
  );
  const plans = duel.rules.acrossLanguages
    ? [b, a].flatMap((other, at) =>
        other.ending.kind === 'exhausted'
          ? []
          : { ...plan, sides: [sides[at]], expected: seen(plan.aspect, other, input) },
      )
    : [{ ...plan, sides }];
  return Promise.all(
    plans.map(async (each) => {
      const framework = FRAMEWORKS[runtimeOf(each.sides[0].subject) as Runtime];
      return { framework: framework.name, fileName: framework.fileName, text: await framework.write(each) };
    }),
  );
}

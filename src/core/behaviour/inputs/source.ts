import type { Input, Value, ValueType } from '../values.ts';
import { Dice } from './dice.ts';
import { dictionaryOf } from './dictionary.ts';
import { type Draft, startDraft } from './draft.ts';
import { draw } from './draw.ts';
import { vary } from './vary.ts';

/** An endless, seeded supply of inputs for one signature. */
export interface InputSource {
  /** A wild input may hold null, NaN, the ends of a type's range and rare characters. A third are, by default. */
  fresh(wild?: boolean): Input;
  /** An input near one of the given ones. */
  near(inputs: readonly Input[]): Input;
}

const isScalar = ({ kind }: ValueType) => kind === 'integer' || kind === 'float' || kind === 'char';

export function inputSource(types: readonly ValueType[], constants: readonly Value[], seed: number): InputSource {
  const dice = new Dice(seed);
  const dictionary = dictionaryOf(constants);
  // Containers come first, so that a number can be an index into one, and a character one of its letters.
  const order = [...types.keys()].sort((a, b) => Number(isScalar(types[a])) - Number(isScalar(types[b])));
  const twins = types.map((type, index) =>
    isScalar(type) || type.kind === 'string' || type.kind === 'boolean'
      ? -1
      : types.findLastIndex((other, before) => before < index && other.spelling === type.spelling),
  );

  /** The very same object, an equal one, or nearly an equal one. */
  function related(twin: Value, type: ValueType, draft: Draft): Value {
    if (twin === null || typeof twin !== 'object') return twin;
    if (draft.wild && dice.chance(0.3)) return twin;
    return dice.chance(0.35) ? { ...twin } : vary(twin, type, draft);
  }

  return {
    fresh(wild = dice.chance(1 / 3)) {
      const draft = startDraft(dice, dictionary, wild);
      const input: Value[] = types.map(() => null);
      for (const index of order) {
        const isRelated = twins[index] >= 0 && dice.chance(draft.echoing);
        input[index] = isRelated ? related(input[twins[index]], types[index], draft) : draw(types[index], draft);
      }
      return input;
    },
    near(inputs) {
      const input = [...dice.pick(inputs)];
      // What takes a call one branch further is most often a constant that it is compared with.
      const draft = { ...startDraft(dice, dictionary, dice.chance(0.25)), quoting: dice.pick([0.1, 0.5, 0.9, 0.9]) };
      draft.made.push(...input);
      for (let changes = types.length > 0 ? dice.pick([1, 1, 1, 2, 3]) : 0; changes > 0; changes--) {
        const index = dice.between(0, types.length - 1);
        input[index] = dice.chance(0.2) ? draw(types[index], draft) : vary(input[index], types[index], draft);
      }
      return input;
    },
  };
}

import { itemType } from '../types.ts';
import type { Value, ValueType } from '../values.ts';
import type { Draft } from './draft.ts';
import { draw } from './draw.ts';
import { wrapInteger } from './numbers.ts';
import { varyString } from './strings.ts';

function varyItems(items: readonly Value[], type: ValueType, draft: Draft): Value[] {
  const { dice } = draft;
  const at = dice.pick([0, items.length - 1, dice.between(0, items.length - 1), dice.between(0, items.length - 1)]);
  const fresh = () => draw(itemType(type, at), draft, 1);
  if (items.length === 0) return [fresh()];
  const isTuple = type.kind === 'list' && type.places;
  switch (isTuple ? 7 : dice.between(0, 9)) {
    case 0:
      return items.slice(0, at);
    case 1:
      return items.toSpliced(at, 1);
    case 2:
      return [...items, fresh()];
    case 3:
      return items.toSpliced(at, 0, dice.chance(0.5) ? fresh() : dice.pick(items));
    case 4:
      return dice.chance(0.5) ? items.toReversed() : items.slice(at, at + dice.between(1, 3));
    case 5:
    case 6:
      return items.with(at, fresh());
    default:
      return items.with(at, vary(items[at], itemType(type, at), draft));
  }
}

/** A value near the given one. */
export function vary(value: Value, type: ValueType, draft: Draft): Value {
  const { dice } = draft;
  if (type.choices) return draw(type, draft);
  if (typeof value === 'string') return varyString(value, draft);
  if (typeof value === 'bigint' && type.kind === 'integer' && dice.chance(0.5))
    return wrapInteger(dice.pick([value + 1n, value - 1n, value + 2n, -value, value * 2n, value / 2n]), type.bits);
  if (typeof value === 'object' && value?.kind === 'list' && type.kind === 'list')
    return { kind: 'list', items: varyItems(value.items, type, draft) };
  return draw(type, draft);
}

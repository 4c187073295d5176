import { itemType } from '../types.ts';
import type { Input, Value, ValueType } from '../values.ts';
import { wrapInteger } from './numbers.ts';

const FIRST_ITEMS = 12;

function* withConstant(value: Value, type: ValueType, integers: readonly bigint[]): Generator<Value> {
  if (type.choices) return;
  if (type.kind === 'integer') for (const integer of integers) yield wrapInteger(integer, type.bits);
  else if (type.kind === 'char')
    for (const integer of integers) yield { kind: 'char', code: Number(integer & 0xffffn) };
  else if (typeof value === 'object' && value?.kind === 'list')
    for (const [at, item] of value.items.slice(0, FIRST_ITEMS).entries())
      for (const other of withConstant(item, itemType(type, at), integers))
        yield { kind: 'list', items: value.items.with(at, other) };
}

/** The input with each of its numbers and characters in turn replaced by each constant: AFL's dictionary stage. */
export function* substitutions(
  input: Input,
  types: readonly ValueType[],
  integers: readonly bigint[],
): Generator<Input> {
  for (const [at, value] of input.entries())
    for (const other of withConstant(value, types[at], integers)) yield input.with(at, other);
}

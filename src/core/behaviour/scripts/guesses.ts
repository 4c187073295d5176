import { CannotRun } from '../program.ts';
import { MAP_SPELLING } from '../sandbox/wire.ts';
import { ANY, BOOLEAN, FLOAT, INTEGER, listOf, mapOf, recordOf, STRING, setOf, tupleOf } from '../types.ts';
import type { ValueType } from '../values.ts';
import { type Clue, DECLARED, fresh, type Use } from './use.ts';

export interface Guess {
  readonly type: ValueType;
  /** The weight of the clues against it, and a little for how rare a type it is. */
  readonly cost: number;
}

const DATE: ValueType = { kind: 'date', nullable: false, spelling: 'date' };
const DEEPEST = 3;
const MOST_GUESSES = 8;
/** A guess that goes against one more plain clue than the best does is not worth trying. */
const SLACK = 1.05;

function against(use: Use, fitting: readonly Clue[]): number {
  let cost = 0;
  for (const [clue, weight] of use.clues)
    if (clue !== 'null' && clue !== 'mixed' && !fitting.includes(clue)) cost += weight;
  return cost;
}

function partsOf(use: Use, mark: string): [string, Use][] {
  return [...use.parts].flatMap(([name, part]) => (name.startsWith(mark) ? [[name.slice(1), part]] : []));
}

function containers(use: Use, depth: number): Guess[] {
  const best = (part: Use) => guessesFor(part, depth + 1)[0];
  const items = guessesFor(use.parts.get('item') ?? fresh(), depth + 1).slice(0, 4);
  const around = (fitting: Clue[], rarity: number, make: (item: ValueType) => ValueType) =>
    items.map(({ type, cost }) => ({ type: make(type), cost: cost + rarity + against(use, fitting) }));
  const key = best(use.part('key').note('string', 0.4)).type;
  const asMap = (value: ValueType) => ({
    ...mapOf(key, value),
    spelling: `${MAP_SPELLING}${key.spelling}, ${value.spelling}>`,
  });
  const [places, properties] = [partsOf(use, '#').sort(), partsOf(use, '.')];
  if (places.length > 0) return [{ type: tupleOf(places.map(([, place]) => best(place).type)), cost: -1 }];
  if (properties.length > 0)
    return [{ type: recordOf(properties.map(([name, part]) => [name, best(part).type])), cost: against(use, ['map']) }];
  return [
    ...around(['list', 'sequence', 'addable'], use.has('sequence') || use.has('list') ? 0.15 : 0.35, listOf),
    ...around(['set', 'sequence'], 0.9, setOf),
    ...(use.has('Map')
      ? around(['Map', 'map', 'set', 'sequence'], 0, asMap)
      : around(['map', 'sequence'], use.has('map') ? 0 : 0.5, (value) => mapOf(key, value))),
  ];
}

/** The types that fit a place, best first. */
export function guessesFor(use: Use, depth = 0): Guess[] {
  const [obstacle] = partsOf(use, '!');
  if (obstacle && depth <= 1) throw new CannotRun(obstacle[0]);
  const letters = use.parts.get('item');
  const isDeclared = [...use.clues.values()].some((weight) => weight >= DECLARED);
  // Nothing but comparing its items to strings speaks for a string as much as for a list of them.
  const asText =
    against(use, ['string', 'word', 'sequence', 'addable']) + (letters ? against(letters, ['string', 'addable']) : 0);
  const isLikelierText = use.has('sequence') && (use.clues.has('addable') || (depth > 0 && !letters));
  const isOnlyTested = [...use.clues].every(([clue, weight]) => clue === 'mixed' || clue === 'null' || weight < 1);
  const all: Guess[] = [
    { type: INTEGER, cost: against(use, ['number', 'integer', 'addable']) },
    { type: FLOAT, cost: against(use, ['number', 'float', 'addable']) + 0.2 },
    { type: STRING, cost: asText + (isLikelierText ? 0.1 : 0.3) },
    { type: BOOLEAN, cost: against(use, ['boolean']) + 0.5 },
    ...(use.has('date') ? [{ type: DATE, cost: 0 }] : []),
    ...(use.has('mixed') && !isDeclared ? [{ type: ANY, cost: isOnlyTested ? -0.05 : 0.25 }] : []),
    ...(depth < DEEPEST ? containers(use, depth) : []),
  ].sort((a, b) => a.cost - b.cost);
  return all
    .filter(({ cost }) => cost < all[0].cost + SLACK)
    .slice(0, MOST_GUESSES)
    .map(({ type, cost }) => ({ type: { ...type, nullable: use.has('null') }, cost }));
}

import { CannotRun, type Guess } from '../program.ts';
import { MAP_SPELLING } from '../sandbox/wire.ts';
import {
  ANY,
  BIGINT,
  BOOLEAN,
  CHAR,
  DATE,
  DAY,
  FLOAT,
  INTEGER,
  LINKS,
  listOf,
  mapOf,
  NESTED,
  recordOf,
  STRING,
  setOf,
  tupleOf,
} from '../types.ts';
import type { ValueType } from '../values.ts';
import { applyName } from './hints.ts';
import { numberOf, textOf } from './literals.ts';
import { type Clue, DECLARED, fresh, type Use } from './use.ts';

/** These speak against no type. */
const NEUTRAL: readonly Clue[] = ['null', 'mixed', 'optional', 'nested', 'letter'];
/** A parameter with no clues gives way to the other function's. */
const NO_SAY = 0.1;
const DEEPEST = 3;
const MOST_GUESSES = 9;
/** A guess that goes against one more plain clue than the best does is not worth trying. */
const SLACK = 1.05;

function against(use: Use, fitting: readonly Clue[]): number {
  let cost = 0;
  for (const [clue, weight] of use.clues) if (!NEUTRAL.includes(clue) && !fitting.includes(clue)) cost += weight;
  return cost;
}

function partsOf(use: Use, mark: string): [string, Use][] {
  return [...use.parts].flatMap(([name, part]) => (name.startsWith(mark) ? [[name.slice(1), part]] : []));
}

/** Makes one place of a node and those that it links to, which all have the same properties. */
function joinLinks(use: Use): void {
  const isOpen = (link?: Use) =>
    link &&
    link.parts !== use.parts &&
    [...link.clues.keys()].every((clue) => clue === 'map' || clue === 'boolean' || NEUTRAL.includes(clue));
  const link = LINKS.map((name) => use.parts.get(`.${name}`)).find(isOpen);
  if (link) joinLinks(use.join(link));
}

/** The type that a hint gives outright. */
function declared(use: Use, depth: number): ValueType | undefined {
  const [literals, members] = [partsOf(use, '=').map(([text]) => text), partsOf(use, '|')];
  if (literals.length > 0) {
    const choices = literals.map((text) => (/^["']/.test(text) ? textOf(text) : numberOf(text)));
    const base = choices.every((choice) => typeof choice === 'string') ? STRING : INTEGER;
    return { ...base, choices, spelling: literals.join(' | ') };
  }
  if (members.length === 0 || depth >= DEEPEST) return use.has('bigint') ? BIGINT : use.has('day') ? DAY : undefined;
  const open = members.filter(([, member]) => partsOf(member, '!').length === 0);
  const standIns = (open.length > 0 ? open : members).map(
    ([, member]) => guessesFor(member, Math.max(depth, 1))[0].type,
  );
  return { kind: 'any', standIns, nullable: false, spelling: standIns.map(({ spelling }) => spelling).join(' or ') };
}

function containers(use: Use, depth: number): Guess[] {
  joinLinks(use);
  const best = (part: Use) => guessesFor(part, depth + 1)[0];
  const items = guessesFor(use.parts.get('item') ?? fresh(), depth + 1).slice(0, 4);
  const around = (fitting: Clue[], rarity: number, make: (item: ValueType) => ValueType) =>
    items.map(({ type, cost }) => ({ type: make(type), cost: cost + rarity + against(use, fitting) }));
  // A map to lists is often a graph, whose keys must be of its items' type.
  const key = best(use.part('key').note('string', use.parts.get('item')?.has('sequence') ? 0 : 0.4)).type;
  const asMap = (value: ValueType) => ({
    ...mapOf(key, value),
    spelling: `${MAP_SPELLING}${key.spelling}, ${value.spelling}>`,
  });
  const [places, properties] = [partsOf(use, '#').sort(), partsOf(use, '.')];
  if (places.length > 0) return [{ type: tupleOf(places.map(([, place]) => best(place).type)), cost: -1 }];
  const property = ([name, part]: [string, Use]) => {
    if (part.parts === use.parts) return [name, undefined] as const;
    applyName(part, name);
    return [name, best(part).type] as const;
  };
  if (properties.length > 0) return [{ type: recordOf(properties.map(property)), cost: against(use, ['map']) }];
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
  const marked = (type: ValueType) => ({ ...type, nullable: use.has('null'), optional: use.has('optional') });
  const isDeclared = [...use.clues.values()].some((weight) => weight >= DECLARED);
  const only = declared(use, depth) ?? (depth > 0 && use.has('nested') && !isDeclared ? NESTED : undefined);
  if (only) return [{ type: marked(only), cost: 0 }];
  const letters = use.parts.get('item');
  // Nothing but comparing its items to strings speaks for a string as much as for a list of them.
  const asText =
    against(use, ['string', 'word', 'sequence', 'addable']) + (letters ? against(letters, ['string', 'addable']) : 0);
  const isLikelierText = use.has('sequence') && (use.clues.has('addable') || (depth > 0 && !letters));
  const isOnlyTested = [...use.clues].every(([clue, weight]) => NEUTRAL.includes(clue) || weight < 1);
  const all: Guess[] = [
    { type: INTEGER, cost: against(use, ['number', 'integer', 'addable']) },
    { type: FLOAT, cost: against(use, ['number', 'float', 'addable']) + 0.2 },
    { type: use.has('letter') && !use.has('sequence') ? CHAR : STRING, cost: asText + (isLikelierText ? 0.1 : 0.3) },
    { type: BOOLEAN, cost: against(use, ['boolean']) + 0.5 },
    {
      type: DATE,
      cost: use.has('date')
        ? -0.5
        : against(use, isDeclared ? [] : ['date', 'number']) + (use.clues.has('date') ? 0.5 : 0.8),
    },
    ...(use.has('mixed') && !isDeclared ? [{ type: ANY, cost: isOnlyTested ? -0.05 : 0.25 }] : []),
    ...(depth < DEEPEST ? containers(use, depth) : []),
  ].sort((a, b) => a.cost - b.cost);
  return all
    .filter(({ cost }) => cost < all[0].cost + SLACK)
    .slice(0, MOST_GUESSES)
    .map(({ type, cost }) => ({ type: marked(type), cost: use.clues.size > 0 || depth > 0 ? cost : cost * NO_SAY }));
}

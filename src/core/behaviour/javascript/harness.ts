// Runs inside QuickJS: calls one function on a list of inputs, under a budget, and reports what each call did.
import type { Opening, Request, Wire, WireEnding, WireOutcome } from '../sandbox/protocol.ts';
import { collate, format, PLAIN_DATE, SHORT_LIST, sortAsV8, structuredClone } from './platform.ts';
import { decodeArguments, Encoder, Stop } from './values.ts';

declare const report: (line: string) => void;

const { stringify } = JSON;
const SETUP_STEPS = 200_000;
/** The rest of a result counts as steps, as the search must know what it cost. */
const FREE_CELLS = 1000;

let budget: Request['budget'];
let stepsLeft = SETUP_STEPS;
let taken: boolean[] = [];
let printed = '';
/** Kept apart from what is thrown, which the function may catch. */
let stopped: WireEnding | undefined;

function stop(...ending: WireEnding): never {
  stopped ??= ending;
  throw new Stop(ending);
}

/** The probes that instrument.ts puts in. */
const probes = {
  __step() {
    if (--stepsLeft <= 0) stop('exhausted', 'steps');
  },
  __take(branch: number) {
    taken[branch] = true;
  },
  __test(branch: number, value: unknown) {
    taken[value ? branch : branch + 1] = true;
    return value;
  },
  __handled(error: unknown) {
    const ending = endingOf(error);
    if (ending[0] !== 'threw') stop(...ending);
  },
};

function log(...values: unknown[]): void {
  const text = `${format(...values)}\n`;
  if (printed.length + text.length > budget.cells) stop('exhausted', 'cells');
  printed += text;
}

const readClock = () => stop('unsupported', 'the clock');
Math.random = () => stop('unsupported', 'random numbers');
Date.now = readClock;
const checked = <T>(value: T) =>
  typeof value === 'string' && !PLAIN_DATE.test(value)
    ? stop('unsupported', 'a date in a form that engines read differently')
    : value;
const { parse } = Date;
Date.parse = (text) => parse(checked(text));
Object.assign(globalThis, {
  console: { log, info: log, debug: log, warn() {}, error() {}, assert() {} },
  structuredClone,
  Date: new Proxy(Date, {
    apply: readClock,
    construct: (date, values, target) =>
      values.length > 0
        ? Reflect.construct(date, values.length > 1 ? values : values.map(checked), target)
        : readClock(),
  }),
});
// QuickJS has no locales, so these would give other answers than the user's engine.
for (const [{ prototype }, name] of [
  [Number, 'toLocaleString'],
  [Date, 'toLocaleString'],
  [Date, 'toLocaleDateString'],
  [Date, 'toLocaleTimeString'],
] as const)
  Object.defineProperty(prototype, name, { value: () => stop('unsupported', name) });
String.prototype.localeCompare = function (other: string, ...options: unknown[]) {
  const order = options.length > 0 ? undefined : collate(String(this), String(other));
  return order ?? stop('unsupported', 'localeCompare with options, or beyond ASCII');
};
const { sort } = Array.prototype;
Array.prototype.sort = function (compare) {
  const isPlain = Array.isArray(this) && this.length < SHORT_LIST && !this.includes(undefined);
  return compare && isPlain ? sortAsV8(this, compare) : sort.call(this, compare);
};
Array.prototype.toSorted = function (compare) {
  return Array.from(this).sort(compare);
};

const BUILT_IN_ERRORS = [TypeError, RangeError, SyntaxError, ReferenceError, URIError, Error];

function endingOf(error: unknown): WireEnding {
  if (error instanceof Stop) return error.ending;
  // With no memory left to make an error, QuickJS throws null.
  if (error === null) return ['exhausted', 'cells'];
  if (!(error instanceof Error)) return ['threw', typeof error, typeof error === 'object' ? '' : String(error)];
  const { name, message } = error;
  if (name === 'InternalError') return ['exhausted', message === 'stack overflow' ? 'depth' : 'cells'];
  if (name === 'RangeError' && /too (large|big|many)|invalid string length/.test(message))
    return ['exhausted', 'cells'];
  const missing = name === 'ReferenceError' && /^'?(.+?)'? is not defined$/.exec(message);
  if (missing) return ['unsupported', `the name ${missing[1]}, which it does not define`];
  // The name of an error class of its own is the author's choice, and not behaviour.
  return ['threw', BUILT_IN_ERRORS.find((kind) => error instanceof kind)?.name ?? name, message.slice(0, 200)];
}

let define: () => (...values: unknown[]) => unknown;
const reportLine = report;
Reflect.deleteProperty(globalThis, 'report');
const ownGlobals = new Set(Object.keys(globalThis));

function call(wires: readonly Wire[]): WireOutcome {
  // The source runs anew, so that no call finds what another left in its variables.
  for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  stepsLeft = SETUP_STEPS;
  const callee = define();
  const encoder = new Encoder(budget.cells);
  stepsLeft = budget.steps;
  taken = [];
  printed = '';
  stopped = undefined;
  let ending: WireEnding;
  let changed: Wire[] | null = null;
  try {
    const values = decodeArguments(wires);
    const isMutable = values.some((value) => typeof value === 'object');
    const before = isMutable && stringify(new Encoder(Infinity).all(values));
    try {
      ending = ['returned', encoder.one(callee(...values))];
    } catch (error) {
      ending = endingOf(error);
    }
    const after = isMutable && (ending[0] === 'returned' || ending[0] === 'threw') && encoder.all(values);
    if (after && stringify(after) !== before) changed = after;
  } catch (error) {
    ending = endingOf(error);
  }
  const steps =
    budget.steps - Math.max(0, stepsLeft) + Math.max(0, budget.cells - Math.max(0, encoder.cells) - FREE_CELLS);
  return [stopped ?? ending, printed, changed, steps, Object.keys(taken).map(Number)];
}

function open({ source, entry }: Request): Opening {
  try {
    const compiled = new Function(...Object.keys(probes), `return function () {${source}\n;return ${entry};};`);
    define = compiled(...Object.values(probes));
    define();
    return 0;
  } catch (error) {
    const [kind, what] = endingOf(error);
    if (kind === 'unsupported') return what;
    return what === 'SyntaxError'
      ? `syntax that is not valid (${error})`
      : `code outside the function that fails (${what})`;
  }
}

function answer(text: string): void {
  Reflect.deleteProperty(globalThis, 'answer');
  const request: Request = JSON.parse(text);
  budget = request.budget;
  const opening = open(request);
  reportLine(stringify(opening));
  if (opening === 0) for (const wires of request.inputs) reportLine(stringify(call(wires)));
}

Object.assign(globalThis, { answer });

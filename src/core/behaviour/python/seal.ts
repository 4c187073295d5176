type HostFunction = ((...values: number[]) => unknown) & { sig?: string };

/** Thrown through the interpreter's whole stack, which leaves its memory fit only to be replaced. */
export class Trespass extends Error {}

/** Calls that only compute. */
const HARMLESS = new Set([
  '_PyEM_TrampolineCall_JS',
  '_Py_CheckEmscriptenSignals_Helper',
  'emscripten_get_heap_max',
  '_gmtime_js',
  '_timegm_js',
]);

const REACHES: readonly (readonly [RegExp, string])[] = [
  [/clock|_now|time|tzset/, 'the clock'],
  [/random/, 'random numbers'],
  [/sock|addr|connect|lookup_name/, 'the network'],
  [/system|exit|abort|pipe/, 'processes'],
  [/syscall|^fd_/, 'files'],
];

/**
 * WebAssembly can do nothing but call its imports. This wraps each of them, and returns a function that cuts them all
 * off, except for the harmless ones and the given stand-ins. From then on Python reaches no JavaScript at all.
 */
export function sealable(imports: Record<string, unknown>): (standIns: Record<string, HostFunction>) => void {
  let sealedWith: Record<string, HostFunction> | undefined;
  for (const [name, value] of Object.entries(imports)) {
    if (typeof value !== 'function' || HARMLESS.has(name)) continue;
    const original = value as HostFunction;
    const wrapped: HostFunction = (...values) => {
      if (!sealedWith) return original(...values);
      if (Object.hasOwn(sealedWith, name)) return sealedWith[name](...values);
      throw new Trespass(REACHES.find(([pattern]) => pattern.test(name))?.[1] ?? 'a call out of Python');
    };
    imports[name] = Object.assign(wrapped, original);
  }
  return (standIns) => {
    sealedWith = standIns;
  };
}

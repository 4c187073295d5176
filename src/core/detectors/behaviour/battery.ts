import { QUICK } from '../../behaviour/duel.ts';
import { mix } from '../../behaviour/hash.ts';
import { times } from '../../behaviour/inputs/dice.ts';
import { Oddity, oddityOf } from '../../behaviour/inputs/oddity.ts';
import { inputSource } from '../../behaviour/inputs/source.ts';
import type { Program } from '../../behaviour/program.ts';
import type { Input, ValueType } from '../../behaviour/values.ts';
import { resultOf } from '../../behaviour/verdict.ts';

const BANDS = 12;
const BAND_WIDTH = 4;
const SEED = 7;

/** Ordinary inputs only: functions that differ just on odd ones should meet, and be told apart up close. */
export function batteryFor(types: readonly ValueType[]): Input[] {
  const source = inputSource(types, [], SEED);
  const drawn = times(8 * BANDS * BAND_WIDTH, () => source.fresh(false));
  return drawn.filter((input) => oddityOf(input) === Oddity.ordinary).slice(0, BANDS * BAND_WIDTH);
}

/** A hash of what the program does with each input; 0 where it does not return. */
export async function resultsOn(program: Program, inputs: readonly Input[]): Promise<number[]> {
  if (inputs.length === 0) return [];
  return (await program.run(inputs, QUICK)).map(resultOf);
}

/** Keys that programs share where they agree on a run of inputs: banding, as for MinHash (Leskovec et al., ch. 3). */
export function bandsOf(results: readonly number[]): number[] {
  const bands = times(BANDS, (band) => results.slice(band * BAND_WIDTH, (band + 1) * BAND_WIDTH));
  return bands.flatMap((band, at) => (band.some(Boolean) ? band.reduce(mix, at) : []));
}

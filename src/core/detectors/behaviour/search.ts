import { CannotRun } from '../../behaviour/program.ts';
import { shapeOf } from '../../behaviour/signature.ts';
import type { Input } from '../../behaviour/values.ts';
import type { Verdict } from '../../behaviour/verdict.ts';
import type { Job } from '../../job.ts';
import { bandsOf, batteryFor, resultsOn } from './battery.ts';
import { type Examiner, keepCannotRun } from './examiner.ts';

// These bounds keep the close checks, and the pairs given, to a fixed number for each function.
const MOST_WITNESSES = 48;
const TRIES = 2;
const NEIGHBOURS = 3;
const MOST_PARTNERS = 32;

/** Functions that each showed no difference from the first of them. */
interface Family {
  readonly members: { readonly subject: number; readonly score: number }[];
  /** The first member's results on its group's witnesses. */
  readonly results: number[];
  /** Its scores against the earlier families that it was checked with. */
  readonly checked: Map<Family, number>;
}

/** Functions of one signature with the same results on its battery. */
interface Group {
  readonly families: Family[];
  /** Inputs that told two of its functions apart. They sort later ones at the cost of one call each. */
  readonly witnesses: Input[];
}

interface Signature {
  readonly battery: readonly Input[];
  readonly groups: Map<string, Group>;
  readonly byBand: Map<number, Family[]>;
}

function entryOf<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** The few latest families that share the most bands. */
function neighboursIn({ byBand }: Signature, bands: readonly number[]): Family[] {
  const shared = new Map<Family, number>();
  for (const band of bands)
    for (const family of byBand.get(band)?.slice(-2 * NEIGHBOURS) ?? [])
      shared.set(family, (shared.get(family) ?? 0) + 1);
  return [...shared]
    .sort((a, b) => b[1] - a[1])
    .slice(0, NEIGHBOURS)
    .map(([family]) => family);
}

/**
 * Groups functions by their results on common inputs, as EqMiner does (Jiang and Su, ISSTA 2009), and then checks each
 * against a few of its group and of the groups nearest to it.
 */
export async function searchByBehaviour(
  examiner: Examiner,
  subjects: Uint32Array,
  give: (a: number, b: number, score: number) => void,
  job: Job,
): Promise<void> {
  const signatures = new Map<string, Signature>();
  const families: Family[] = [];
  const headOf = ({ members }: Family) => members[0].subject;

  async function check(family: Family, subject: number): Promise<Verdict | undefined> {
    const examination = await examiner.examine(headOf(family), subject, job).catch(keepCannotRun);
    return examination instanceof CannotRun ? undefined : examination.verdict;
  }

  async function likeliestIn({ families: known, witnesses }: Group, results: readonly number[]): Promise<Family[]> {
    const alike: Family[] = [];
    for (const family of known.slice(-MOST_WITNESSES).reverse()) {
      family.results.push(
        ...(await resultsOn(examiner.program(headOf(family)), witnesses.slice(family.results.length))),
      );
      if (results.every((result, at) => result === family.results[at]) && alike.push(family) === TRIES) break;
    }
    return alike;
  }

  async function place(subject: number): Promise<void> {
    const program = examiner.program(subject);
    const required = program.parameters.findLastIndex(({ type }) => !type.optional) + 1;
    const types = program.parameters.slice(0, required).map(({ type }) => ({ ...type, optional: false }));
    const signature = entryOf(signatures, types.map(shapeOf).join(), () => ({
      battery: batteryFor(types),
      groups: new Map(),
      byBand: new Map(),
    }));
    const onBattery = await resultsOn(program, signature.battery);
    const group = entryOf(signature.groups, onBattery.join(), (): Group => ({ families: [], witnesses: [] }));
    const own: Family = {
      members: [{ subject, score: 1 }],
      results: await resultsOn(program, group.witnesses),
      checked: new Map(),
    };
    const bands = bandsOf(onBattery);
    for (const family of new Set([...(await likeliestIn(group, own.results)), ...neighboursIn(signature, bands)])) {
      const verdict = await check(family, subject);
      if (verdict?.kind === 'alike') return void family.members.push({ subject, score: verdict.score });
      if (verdict?.kind !== 'differ') continue;
      own.checked.set(family, verdict.score);
      if (group.witnesses.length < MOST_WITNESSES && group.families.includes(family))
        group.witnesses.push(verdict.witness.input.slice(0, required));
    }
    for (const list of [families, group.families, ...bands.map((band) => entryOf(signature.byBand, band, () => []))])
      list.push(own);
  }

  for (const [done, subject] of subjects.entries()) {
    job.report({ stage: 'Running functions', done, total: subjects.length });
    await job.breathe();
    await place(subject);
  }
  for (const { members, checked } of families) {
    for (const [at, { subject, score }] of members.entries()) {
      for (const other of members.slice(0, Math.min(at, MOST_PARTNERS)))
        give(other.subject, subject, Math.min(score, other.score));
      for (const [family, between] of checked)
        for (const other of family.members.slice(0, MOST_PARTNERS)) give(other.subject, subject, between);
    }
  }
}

import { contentKey } from '../../core/cache.ts';
import { LANGUAGE_NAMES } from '../../core/code/language-ids.ts';
import { labelGroups } from '../../core/explore/labels.ts';
import type { Survey } from '../../core/pairs/survey.ts';
import { putResult, readResult } from '../../storage/results.ts';
import { asJob } from '../jobs.ts';
import type { Session } from '../session.ts';
import { openExplorer, openListing, type Question, type Source } from './explorer.ts';
import { fragmentRow } from './rows.ts';

export type MapColouring = 'cluster' | 'label' | 'language';

export interface MapGroups {
  /** Each fragment's group, counted from the largest; -1 where it is in none. */
  readonly groupOf: Int32Array;
  readonly count: number;
  /** Of the largest few. */
  readonly names: readonly string[];
}

const MAP_VERSION = 1;
const NAMED_GROUPS = 12;

const maps = new WeakMap<Survey, Promise<Float32Array>>();

async function storedMap(session: Session, detector: string, survey: Survey): Promise<Float32Array> {
  const name = `map/${detector}`;
  const key = contentKey('map', MAP_VERSION, await session.analysis.resultKey(detector), survey.size);
  const stored = await readResult<Float32Array>(session.row.id, name);
  if (stored?.key === key) return stored.value;
  const { mapOf } = await import('../../core/explore/map.ts');
  const value = await asJob('Drawing the map', (job) => mapOf(survey, job));
  await putResult(session.row, name, { key, value });
  return value;
}

function groupsByName(names: readonly (string | undefined)[]): MapGroups {
  const sizes = new Map<string, number>();
  for (const name of names) if (name !== undefined) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  const ranked = [...sizes].sort((one, other) => other[1] - one[1]).map(([name]) => name);
  const rankOf = new Map<string | undefined, number>(ranked.map((name, rank) => [name, rank]));
  const groupOf = Int32Array.from(names, (name) => rankOf.get(name) ?? -1);
  return { groupOf, count: ranked.length, names: ranked.slice(0, NAMED_GROUPS) };
}

export const mapApi = {
  /** x and y of each fragment in turn; NaN for one that is in no pair. */
  async map(source: Source): Promise<Float32Array> {
    const { session, explorer } = await openExplorer(source);
    const { survey } = explorer;
    const map = maps.get(survey) ?? storedMap(session, source.detector, survey);
    maps.set(survey, map);
    map.catch(() => maps.delete(survey));
    return map;
  },

  async mapGroups(question: Question, colouring: MapColouring): Promise<MapGroups> {
    const { session, listing } = await openListing(question);
    const { dataset } = session;
    if (colouring === 'label') return groupsByName(labelGroups(dataset));
    if (colouring === 'language') {
      return groupsByName(dataset.fragments.map(({ language }) => language && LANGUAGE_NAMES[language]));
    }
    const clusters = listing.clustersAt(question.threshold);
    const groupOf = new Int32Array(dataset.fragments.length).fill(-1);
    for (const [rank, { members }] of clusters.entries()) for (const member of members) groupOf[member] = rank;
    const names = clusters.slice(0, NAMED_GROUPS).map(({ members }) => {
      const [commonest] = groupsByName(Array.from(members, (member) => fragmentRow(dataset, member).title)).names;
      return commonest;
    });
    return { groupOf, count: clusters.length, names };
  },
};

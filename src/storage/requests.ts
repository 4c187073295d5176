import { Dexie, type Table } from 'dexie';
import { announce, NO_STUDY } from './changes.ts';
import { write } from './write.ts';

/** An HTTP status, or: under way (or the tab closed meanwhile), stopped by the switch, or without an answer. */
export type Outcome = number | 'sent' | 'blocked' | 'failed' | 'redirected';

/** No path, header or body is kept: they can hold a key or code. */
export interface LoggedRequest {
  readonly id: number;
  readonly time: number;
  readonly host: string;
  readonly purpose: string;
  readonly method: string;
  readonly bodyBytes: number;
  readonly outcome: Outcome;
  /** The host that answered, where a redirect led to another. */
  readonly answeredBy?: string;
}

export interface HostLog {
  readonly host: string;
  readonly sentCount: number;
  readonly blockedCount: number;
  /** Newest first. */
  readonly latest: readonly LoggedRequest[];
}

const LATEST_SHOWN = 100;

// Apart from the studies, so that a request never waits for a long import.
const network = new Dexie('clonescope-network') as Dexie & {
  requests: Table<LoggedRequest, number, Omit<LoggedRequest, 'id'>>;
  switches: Table<boolean, 'nothingLeaves'>;
};
network.version(1).stores({ requests: '++id, host, [host+outcome]', switches: '' });
const { requests, switches } = network;

export async function nothingLeaves(): Promise<boolean> {
  return (await switches.get('nothingLeaves')) ?? false;
}

export async function setNothingLeaves(on: boolean): Promise<void> {
  await write([switches], () => switches.put(on, 'nothingLeaves'));
  announce(NO_STUDY, 'switch');
}

/** Gives the id under which `logOutcome` completes the entry. */
export async function logRequest(request: Omit<LoggedRequest, 'id'>): Promise<number> {
  const id = await write([requests], () => requests.add(request));
  announce(NO_STUDY, 'requests');
  return id;
}

export async function logOutcome(id: number, result: Pick<LoggedRequest, 'outcome' | 'answeredBy'>): Promise<void> {
  await write([requests], () => requests.update(id, result));
  announce(NO_STUDY, 'requests');
}

/** The host last asked comes first. */
export function requestsByHost(): Promise<HostLog[]> {
  return network.transaction('r', requests, async () => {
    const logs: HostLog[] = [];
    for (const host of (await requests.orderBy('host').uniqueKeys()) as string[]) {
      const blockedCount = await requests.where({ host, outcome: 'blocked' }).count();
      const sentCount = (await requests.where({ host }).count()) - blockedCount;
      const latest = await requests.where({ host }).reverse().limit(LATEST_SHOWN).toArray();
      logs.push({ host, sentCount, blockedCount, latest });
    }
    return logs.sort((a, b) => b.latest[0].time - a.latest[0].time);
  });
}

export const allRequests = (): Promise<LoggedRequest[]> => requests.toArray();

export async function clearRequests(): Promise<void> {
  await write([requests], () => requests.clear());
  announce(NO_STUDY, 'requests');
}

// The only code that the content security policy lets reach another host. It logs each request before it goes.
import { expose, transfer } from 'comlink';
import { isOnThisMachine } from '../../core/llm/providers.ts';
import { onChange } from '../../storage/changes.ts';
import { logOutcome, logRequest, nothingLeaves, type Outcome } from '../../storage/requests.ts';
import { blockedFault, mayFollowRedirects, redirectFault } from './rules.ts';

export interface Outgoing extends Pick<RequestInit, 'method' | 'cache' | 'redirect'> {
  readonly url: string;
  readonly headers: [string, string][];
  readonly body?: ArrayBuffer;
}

interface Exchange {
  readonly host: string;
  readonly controller: AbortController;
  /** Whether it is bound for another machine, or could be redirected to one. */
  mayLeave: boolean;
  reader?: ReadableStreamDefaultReader<Uint8Array>;
}

const exchanges = new Map<number, Exchange>();

onChange(async ({ topic }) => {
  if (topic !== 'switch' || !(await nothingLeaves())) return;
  for (const { host, controller, mayLeave } of exchanges.values()) if (mayLeave) controller.abort(blockedFault(host));
});

async function pass(exchange: Exchange, purpose: string, { url, ...init }: Outgoing): Promise<Response> {
  const { host, controller } = exchange;
  const request = new Request(url, init);
  const sealed = await nothingLeaves();
  const blocked = sealed && exchange.mayLeave;
  const follows = mayFollowRedirects(request, sealed);
  exchange.mayLeave ||= follows;
  const entry = { time: Date.now(), host, purpose, method: request.method, bodyBytes: init.body?.byteLength ?? 0 };
  const logId = await logRequest({ ...entry, outcome: blocked ? 'blocked' : 'sent' });
  if (blocked) throw blockedFault(host);

  // The request is in the log by now, so a failure to add its outcome must not cost the answer.
  const note = (outcome: Outcome, answeredBy?: string) =>
    void logOutcome(logId, { outcome, answeredBy }).catch(() => {});
  const response = await fetch(request, {
    redirect: follows ? 'follow' : 'manual',
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    signal: controller.signal,
  }).catch((error) => {
    note('failed');
    throw error;
  });
  if (response.type === 'opaqueredirect') {
    note('redirected');
    throw redirectFault(host);
  }
  const answeredBy = new URL(response.url).host;
  note(response.status, answeredBy === host ? undefined : answeredBy);
  return response;
}

const gate = {
  /** The caller reads the body with `read`, and ends every exchange with `close`. */
  async send(id: number, purpose: string, outgoing: Outgoing) {
    const { host } = new URL(outgoing.url);
    const exchange: Exchange = { host, controller: new AbortController(), mayLeave: !isOnThisMachine(host) };
    exchanges.set(id, exchange);
    const { status, statusText, headers, body } = await pass(exchange, purpose, outgoing);
    exchange.reader = body?.getReader();
    return { status, statusText, headers: [...headers] };
  },

  async read(id: number): Promise<Uint8Array | undefined> {
    const exchange = exchanges.get(id);
    exchange?.controller.signal.throwIfAborted();
    const chunk = (await exchange?.reader?.read())?.value;
    return chunk && transfer(chunk, [chunk.buffer]);
  },

  async close(id: number): Promise<void> {
    exchanges.get(id)?.controller.abort();
    exchanges.delete(id);
  },
};

export type Gate = typeof gate;

expose(gate);

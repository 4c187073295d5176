import { LlmFault } from './llm.ts';
import { isOnThisMachine, providerAt } from './providers.ts';

export interface Refusal {
  readonly host: string;
  readonly status: number;
  /** The reply's whole body, in which providers name the kind of error in several places. */
  readonly body: string;
  /** The server's own words, with no key in them. */
  readonly said: string;
  readonly retryAfter: string | null;
}

const BAD_KEY = /API_KEY_INVALID|API key (not valid|expired)/i;
const NO_CREDIT =
  /insufficient_quota|credit.balance|credits are depleted|spend(ing)?.(limit|cap)|usage.limit|(key|budget) limit exceeded|billing_(hard_limit|not_active)/i;
/** OpenRouter sets credit aside for each request under way, and answers 402 until some of them are done. */
const TOO_MANY_AT_ONCE = /in_flight_budget_exhausted/;
const DAILY_QUOTA = /per.?day/i;
const TOO_LONG = /context.(length|size|window)|prompt is too long|request too large|input token count.*exceeds/i;
const MODERATED = /flagged|content_filter|content_policy|invalid_prompt/i;
const NO_MODEL = /model_not_found|not a valid model|not a chat model/i;

/** From the header, in seconds or as a date. Pages are often not shown it, so also from the body. */
function waitAskedFor({ retryAfter: header, body }: Refusal): number | undefined {
  const retryAfter = header ?? /"retry-after":\s*"(.+?)"/i.exec(body)?.[1];
  if (retryAfter) {
    const ms = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
    if (Number.isFinite(ms)) return Math.max(0, ms);
  }
  const [, minutes = 0, amount, unit] = /(?:"retryDelay":\s*"|try again in )(?:(\d+)m)?([\d.]+)(m?s)/.exec(body) ?? [];
  return amount ? Number(minutes) * 60_000 + Number(amount) * (unit === 's' ? 1000 : 1) : undefined;
}

export function faultOfRefusal(refusal: Refusal): LlmFault {
  const { host, status, body, said } = refusal;
  const quote = said ? `(${status}: ${said})` : `(${status})`;
  const wait = waitAskedFor(refusal);
  const isCrowded = TOO_MANY_AT_ONCE.test(body);
  if (status >= 500 || status === 408 || status === 409) {
    return new LlmFault('unavailable', `${host} had a server error ${quote}.`, 'Retry in a while.', wait);
  }
  if (!isCrowded && (status === 402 || NO_CREDIT.test(body))) {
    return new LlmFault(
      'fatal',
      `Your account at ${host} has no quota left ${quote}.`,
      'Add credit or raise its spending limit, then run again.',
    );
  }
  if (status === 429 && DAILY_QUOTA.test(body)) {
    return new LlmFault(
      'fatal',
      `The daily quota at ${host} is used up ${quote}.`,
      'Run again tomorrow, or choose another model or plan.',
    );
  }
  if (status === 413 || TOO_LONG.test(body)) {
    return new LlmFault(
      'unanswered',
      `The code is too long for this model ${quote}.`,
      'Choose a model with a longer context, or compare smaller units.',
    );
  }
  if (status === 429 || isCrowded) {
    return new LlmFault(
      'rate-limit',
      `${host} keeps refusing requests as over its rate limit ${quote}.`,
      'Wait a few minutes, then run again.',
      wait,
    );
  }
  if (MODERATED.test(body)) {
    return new LlmFault(
      'unanswered',
      `${host} refused this code ${quote}.`,
      'Retry with another model, or write the answer yourself.',
    );
  }
  if (status === 401 || status === 403 || BAD_KEY.test(body)) {
    return new LlmFault(
      'fatal',
      `${host} did not accept the key ${quote}.`,
      'Check that the key is whole, is for this provider, and may use this model.',
    );
  }
  if (status === 404 || status === 405 || NO_MODEL.test(body)) {
    return new LlmFault(
      'fatal',
      `${host} has no such model or address ${quote}.`,
      'Pick a model from its list, and check the address, which usually ends in /v1.',
    );
  }
  return new LlmFault(
    'rejected',
    `${host} rejected the request ${quote}.`,
    'Clear the temperature and the answer length, or choose another model.',
  );
}

/** A page is not told why a request got no reply, so this names each likely cause. */
export function unreachableFault(url: string): LlmFault {
  const { host } = new URL(url);
  const cors = 'lets this page in (CORS: OLLAMA_ORIGINS for Ollama, --cors for LM Studio)';
  const remedy = providerAt(url)
    ? 'Check your connection, and the key: the refusal of a wrong key can look like this (CORS).'
    : isOnThisMachine(host)
      ? `Check that the server is running and ${cors}, and that the browser may reach your local network.`
      : `Check your connection and the address, and that the server uses https, does not redirect, and ${cors}.`;
  return new LlmFault('unreachable', `${host} could not be reached, or its reply was blocked.`, remedy);
}

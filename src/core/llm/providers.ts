import { Fault } from '../fault.ts';

export interface Provider {
  readonly id: 'openai' | 'anthropic' | 'gemini' | 'openrouter';
  readonly name: string;
  readonly url: string;
}

/** Any other address is taken as an OpenAI-compatible server. */
export const PROVIDERS: readonly Provider[] = [
  { id: 'openai', name: 'OpenAI', url: 'https://api.openai.com/v1' },
  { id: 'anthropic', name: 'Anthropic', url: 'https://api.anthropic.com/v1' },
  { id: 'gemini', name: 'Gemini', url: 'https://generativelanguage.googleapis.com/v1beta' },
  { id: 'openrouter', name: 'OpenRouter', url: 'https://openrouter.ai/api/v1' },
];

export function providerAt(url: string): Provider | undefined {
  const { host } = new URL(url);
  return PROVIDERS.find((provider) => new URL(provider.url).host === host);
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i;

export function isOnThisMachine(host: string): boolean {
  return LOOPBACK.test(host);
}

/** The base address of an API, from any of the ways in which people write it. Faults never repeat it: it may hold a key. */
export function baseUrlOf(typed: string): string {
  const text = typed.trim();
  const address = text.includes('://') ? text : `${isOnThisMachine(text) ? 'http' : 'https'}://${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Fault("The LLM's address is not an http or https URL.", 'Write it like http://localhost:11434/v1.');
  }
  if (url.username || url.password || url.search) {
    throw new Fault(
      "The LLM's address holds a password or a query, which would be logged and stored with it.",
      'Leave that part out, and give the key separately.',
    );
  }
  const path = url.pathname.replace(/\/+$/, '').replace(/\/(chat\/completions|models)$/, '');
  return providerAt(address)?.url ?? url.origin + (path || '/v1');
}

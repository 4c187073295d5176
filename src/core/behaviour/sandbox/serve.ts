import { messageOf } from '../../fault.ts';
import type { Files, Request, WireEnding, WireOutcome } from './protocol.ts';

/**
 * Runs a request from a clean state, and reports an opening line and then one line for each input.
 * Where a call brings the whole runtime down, it stops there and gives that call's ending.
 */
export type Attempt = (request: Request, report: (line: string) => void) => Promise<WireEnding | undefined>;

async function answer(request: Request, attempt: Attempt): Promise<string> {
  let opening: string | undefined;
  const outcomes: string[] = [];
  do {
    const lines: string[] = [];
    const ending = await attempt({ ...request, inputs: request.inputs.slice(outcomes.length) }, (line) =>
      lines.push(line),
    );
    const failure = ending?.[0] === 'unsupported' ? ending[1] : 'code outside its functions that does not finish';
    opening = lines.shift() ?? JSON.stringify(failure);
    outcomes.push(...lines);
    if (!ending || typeof JSON.parse(opening) === 'string') break;
    outcomes.push(JSON.stringify([ending, '', null, 0, []] satisfies WireOutcome));
  } while (outcomes.length < request.inputs.length);
  return `[${opening},[${outcomes}]]`;
}

/** The main program of a guest. It is handed a port, on which come its files and then one request at a time. */
export function serve(start: (files: Files) => Promise<Attempt>): void {
  globalThis.onmessage = ({ ports: [port] }) => {
    let attempt: Attempt | undefined;
    port.onmessage = async ({ data }) => {
      try {
        if (attempt) return port.postMessage(await answer(JSON.parse(data), attempt));
        attempt = await start(data);
        port.postMessage('');
      } catch (error) {
        port.postMessage({ failure: messageOf(error) });
      }
    };
  };
}

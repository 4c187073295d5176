import { Fault } from '../../core/fault.ts';

/**
 * A page cannot see where a redirect leads until it has been followed. So only a bare download may follow one,
 * as model hubs need, and not while nothing may leave: a body or a header could hold code or a key.
 */
export function mayFollowRedirects(request: Request, nothingLeaves: boolean): boolean {
  const isBare =
    ['GET', 'HEAD'].includes(request.method) && [...request.headers.keys()].every((name) => name === 'range');
  return isBare && request.redirect === 'follow' && !nothingLeaves;
}

export function blockedFault(host: string): Fault {
  return new Fault(
    `"Nothing leaves this machine" is on, so ${host} may not be reached.`,
    'Use a model on this machine, or turn the switch off under Privacy in Settings.',
  );
}

export function redirectFault(host: string): Fault {
  return new Fault(
    `${host} answered with a redirect, which was not followed: it could lead to another host.`,
    'Give the address that it redirects to.',
  );
}

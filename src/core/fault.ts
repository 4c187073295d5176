/** An error written for users: a sentence that names the cause, then one that names the remedy. */
export class Fault extends Error {
  override name = 'Fault';

  constructor(cause: string, remedy: string, options?: ErrorOptions) {
    super(`${cause} ${remedy}`, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

import { messageOf } from '../core/fault.ts';
import { tell } from './progress.ts';

/** Does a command's work and ends the process, with the message on stderr and exit status 1 where it fails. */
export async function runCommand(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    // A reader such as `head` closes the pipe once it has enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') {
      tell(messageOf(error));
      process.exitCode = 1;
    }
  }
  // Worker threads would keep the process alive.
  process.stderr.write('', () => process.exit());
}

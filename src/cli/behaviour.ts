import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Platform } from '../core/behaviour/sandbox/sandbox.ts';
import { bundle } from './behaviour/bundle.ts';

const bundleAt = (path: string) => bundle(fileURLToPath(new URL(path, import.meta.url)));

/** Under the permission model, with nothing allowed, a process can open no file and start no other. */
const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** Runs each guest in a process of its own, with an empty environment. */
export const nodePlatform: Platform = {
  read: async (file) => new Uint8Array(await readFile(file)).buffer,

  async enclose(guest, onMessage) {
    const [program, script] = await Promise.all([
      bundleAt('./behaviour/enclosure.ts'),
      bundleAt(`../core/behaviour/${guest}/guest.ts`),
    ]);
    const child = spawn(process.execPath, [PERMISSION, '--disallow-code-generation-from-strings', '--eval', program], {
      env: { TZ: 'UTC' },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    const close = () => {
      process.off('exit', close);
      child.kill('SIGKILL');
    };
    const died = () => onMessage(undefined);
    process.on('exit', close);
    child.on('message', onMessage).on('exit', died).on('error', died).send(script);
    // An idle guest does not keep the command from ending.
    child.unref();
    child.channel?.unref();
    return { post: (message) => child.send(message), close };
  },
};

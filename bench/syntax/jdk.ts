import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';

const INSTALLED = '/usr/lib/jvm';
const homes = existsSync(INSTALLED) ? readdirSync(INSTALLED).map((name) => join(INSTALLED, name)) : [];
const sources = [process.env.JAVA_HOME ?? '', ...homes.reverse()]
  .map((home) => join(home, 'lib', 'src.zip'))
  .find((file) => existsSync(file));

export const hasJdk = sources !== undefined;
export const NO_JDK = { measure: 'java.base', ours: 'skipped: set JAVA_HOME to a JDK that has lib/src.zip' };

/** The bytes of each source file of the module, by path. */
export const javaBase = () =>
  unzipSync(readFileSync(sources), { filter: ({ name }) => /^java\.base\/.*\.java$/.test(name) });

import { LANGUAGE_NAMES, type LanguageId } from '../code/language-ids.ts';
import { TooHardToParse } from '../code/parse.ts';
import type { Subject } from '../detectors/detector.ts';
import { CannotRun, type Program } from './program.ts';
import type { Sandbox } from './sandbox/sandbox.ts';

export type Runtime = 'java' | 'python' | 'javascript';

const RUNTIMES: Partial<Record<LanguageId, Runtime>> = {
  java: 'java',
  python: 'python',
  javascript: 'javascript',
  typescript: 'javascript',
  tsx: 'javascript',
};

export function runtimeOf({ language }: Subject): Runtime | undefined {
  return language && RUNTIMES[language];
}

export async function dialectOf(runtime: Exclude<Runtime, 'java'>) {
  return runtime === 'python'
    ? (await import('./python/dialect.ts')).python
    : (await import('./javascript/dialect.ts')).javascript;
}

/** Throws `CannotRun` for what no runner can load. Each runner is loaded on first use. */
export async function loadProgram(subject: Subject, sandbox: Sandbox, entry?: string): Promise<Program> {
  const runtime = runtimeOf(subject);
  if (!runtime) {
    const language = subject.language ? LANGUAGE_NAMES[subject.language] : 'code in an unknown language';
    throw new CannotRun(`${language} (only Java, Python, JavaScript and TypeScript are run)`);
  }
  if (subject.parts && subject.parts.length > 1) throw new CannotRun('a folder of several files');
  try {
    if (runtime === 'java') return await (await import('./java/load.ts')).loadJava(subject, entry);
    const { loadScript } = await import('./scripts/load.ts');
    return await loadScript(subject, await dialectOf(runtime), sandbox, entry);
  } catch (error) {
    if (error instanceof TooHardToParse || error instanceof RangeError)
      throw new CannotRun('code that is too long or too deeply nested');
    throw error;
  }
}

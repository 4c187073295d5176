import { LANGUAGE_IDS, LANGUAGE_NAMES, type LanguageId } from './language-ids.ts';
import { c, cpp } from './languages/c.ts';
import { csharp } from './languages/csharp.ts';
import { go } from './languages/go.ts';
import { java } from './languages/java.ts';
import { javascript, tsx, typescript } from './languages/javascript.ts';
import { kotlin } from './languages/kotlin.ts';
import type { Language } from './languages/language.ts';
import { php } from './languages/php.ts';
import { python } from './languages/python.ts';
import { ruby } from './languages/ruby.ts';
import { rust } from './languages/rust.ts';

export const LANGUAGES: Record<LanguageId, Language> = {
  java,
  python,
  javascript,
  typescript,
  tsx,
  c,
  cpp,
  csharp,
  go,
  rust,
  php,
  ruby,
  kotlin,
};

const BY_EXTENSION = new Map(
  LANGUAGE_IDS.flatMap((id) => LANGUAGES[id].extensions.map((extension) => [extension, id])),
);
const BY_NAME = new Map([
  ...BY_EXTENSION,
  ...LANGUAGE_IDS.flatMap((id) =>
    [id, LANGUAGE_NAMES[id].toLowerCase(), ...(LANGUAGES[id].aliases ?? [])].map((name) => [name, id] as const),
  ),
]);

export function languageOfPath(path: string): LanguageId | undefined {
  return BY_EXTENSION.get(/\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? '');
}

/** Reads a name as data sets spell it: "C++", "py", "c_sharp", "Python 3", "GNU C11", "C++14 (GCC 5.4.1)". */
export function languageNamed(name: string): LanguageId | undefined {
  return BY_NAME.get(name.toLowerCase().replace(/^(?:gnu|ms|mono) |[\d(].*|[\s._-]/g, ''));
}

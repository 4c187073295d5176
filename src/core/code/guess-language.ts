import { LANGUAGE_IDS, type LanguageId } from './language-ids.ts';
import { SLASH_COMMENTS } from './languages/language.ts';
import { LANGUAGES } from './languages.ts';

const SAMPLE_LENGTH = 3000;
const LEAST_EVIDENCE = 2;
const PROSE = new RegExp(
  [...SLASH_COMMENTS, /^[ \t]*# (?!include|define).*/, /"""[\s\S]*?"""/].map((pattern) => pattern.source).join('|'),
  'gm',
);

/** The language whose hints weigh most, or undefined where none fits. A tie goes to the one listed first. */
export async function guessLanguage(code: string): Promise<LanguageId | undefined> {
  const sample = code
    .slice(0, 10 * SAMPLE_LENGTH)
    .replace(PROSE, '')
    .replace(/\s*[\r\n]/g, '\n')
    .slice(0, SAMPLE_LENGTH);
  // Related languages share hints, which are tried once.
  const found = new Map<RegExp, boolean>();
  let best: LanguageId | undefined;
  let bestWeight = LEAST_EVIDENCE - 1;
  for (const id of LANGUAGE_IDS) {
    let total = 0;
    for (const [pattern, weight] of LANGUAGES[id].hints) {
      if (!found.has(pattern)) found.set(pattern, pattern.test(sample));
      if (found.get(pattern)) total += weight;
    }
    if (total > bestWeight) [best, bestWeight] = [id, total];
  }
  return best;
}

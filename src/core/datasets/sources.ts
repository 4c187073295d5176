import { guessLanguage } from '../code/guess-language.ts';
import type { LanguageId } from '../code/language-ids.ts';
import { languageOfPath } from '../code/languages.ts';
import { Fault } from '../fault.ts';
import { formatLimit } from '../format.ts';
import type { SourceFile } from './dataset.ts';
import type { Entry } from './entries/entry.ts';
import { byPath } from './entries/unpack.ts';
import { LIMITS } from './limits.ts';
import { notebookCode } from './notebook.ts';
import type { Reading } from './reading.ts';
import { cleanCode, decode } from './text.ts';

const MINIFIED_LINE = 500;

export const BINARY_REASON = 'It is binary, not text.';

const isPrintable = (byte: number) => byte >= 32 || (byte >= 9 && byte <= 13);

const isNotebook = (path: string) => /\.ipynb$/i.test(path);

/** Notepad, and upload forms that take only text, make Main.java.txt. */
const languageOf = (path: string) => languageOfPath(path.replace(/\.txt$/i, ''));

export const isSourcePath = (path: string) => languageOf(path) !== undefined || isNotebook(path);

/** Only scripts are minified; a long line in another language is somebody's table or a lost line end. */
function isMinified({ path, text, language }: SourceFile): boolean {
  if (language !== 'javascript') return false;
  return /[.-]min\.\w+$/i.test(path) || (text.length > 2000 && text.length > MINIFIED_LINE * text.split('\n').length);
}

function checkSize(size: number, limit: number): void {
  if (size <= limit) return;
  throw new Fault(
    `It is larger than ${formatLimit(limit)}, the limit for such a file.`,
    'Split it into smaller files.',
  );
}

async function readSource(entry: Entry, { ledger, takenBack }: Reading, given?: LanguageId) {
  const { path } = entry;
  checkSize(entry.size, isNotebook(path) ? LIMITS.notebookBytes : LIMITS.sourceBytes);
  const bytes = await entry.bytes();
  // Taken back, a file that seemed binary is read without its control characters.
  const decoded = (await decode(bytes)) ?? (takenBack.has(path) && (await decode(bytes.filter(isPrintable))));
  if (!decoded) return ledger.leaveOut(path, BINARY_REASON, !takenBack.has(path));
  const notebook = isNotebook(path) ? notebookCode(decoded.text) : undefined;
  const text = cleanCode(notebook?.code ?? decoded.text);
  checkSize(text.length, LIMITS.sourceBytes);
  if (!/\S/.test(text)) return ledger.leaveOut(path, notebook ? 'It has no code cell.' : 'It is empty.');
  const language = notebook?.language ?? languageOf(path) ?? given ?? (await guessLanguage(text));
  if (!language) return ledger.leaveOut(path, 'It is not code in a supported language.');
  const file = { path, text, language };
  if (isMinified(file) && !takenBack.has(path)) return ledger.leaveOut(path, 'It is minified.', true);
  ledger.read(path, decoded.encoding === 'utf-8' ? undefined : `Read as ${decoded.encoding}.`);
  return file;
}

/** In the order of their paths. `language` is for files whose names do not say; without it, it is guessed. */
export async function readSources(entries: readonly Entry[], reading: Reading, language?: LanguageId) {
  const files: SourceFile[] = [];
  await reading.each(entries, async (entry) => {
    const file = await readSource(entry, reading, language);
    if (!file) return;
    reading.count(file.text, file.path);
    files.push(file);
  });
  return files.sort(byPath);
}

import { z } from 'zod';
import type { LanguageId } from '../code/language-ids.ts';
import { languageNamed } from '../code/languages.ts';
import { Fault } from '../fault.ts';

const lines = z.union([z.string(), z.array(z.string()).transform((parts) => parts.join(''))]).optional();
const cells = z.array(z.object({ cell_type: z.string(), source: lines, input: lines })).optional();

/** nbformat 4 has `cells` with `source`; nbformat 3 has `worksheets` whose cells have `input`. */
const notebookSchema = z.object({
  cells,
  worksheets: z.array(z.object({ cells })).optional(),
  metadata: z
    .object({
      kernelspec: z.object({ language: z.string().optional() }).optional(),
      language_info: z.object({ name: z.string().optional() }).optional(),
    })
    .optional(),
});

const CELL_MAGIC_OF_PYTHON = /^\s*%%(time|timeit|capture|prun|writefile)\b/;

/** IPython's commands are not Python, so they become comments. */
function withoutMagics(cell: string): string {
  if (/^\s*%%/.test(cell) && !CELL_MAGIC_OF_PYTHON.test(cell)) return cell.replace(/^/gm, '# ');
  return cell.replace(/^([ \t]*)(?=%%?[a-z]|![\w.])/gm, (_, indent) => (indent ? `${indent}pass # ` : '# '));
}

/** The code cells of a Jupyter notebook as one source file. */
export function notebookCode(text: string): { code: string; language: LanguageId } {
  const { data } = notebookSchema.safeParse(JSON.parse(text));
  if (!data) throw new Fault('It is not a Jupyter notebook.', 'Save it again from Jupyter.');
  const name = data.metadata?.language_info?.name ?? data.metadata?.kernelspec?.language ?? 'python';
  const language = languageNamed(name);
  if (!language) throw new Fault(`Its language, ${name}, is not supported.`, 'See the list of languages in the docs.');
  const sources = (data.cells ?? data.worksheets?.flatMap((sheet) => sheet.cells ?? []) ?? [])
    .filter((cell) => cell.cell_type === 'code')
    .map((cell) => (cell.source ?? cell.input ?? '').trimEnd());
  return { code: `${sources.map(language === 'python' ? withoutMagics : String).join('\n\n')}\n`, language };
}

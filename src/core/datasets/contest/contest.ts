import type { LanguageId } from '../../code/language-ids.ts';
import { ifTooHard, withTree } from '../../code/parse.ts';
import { c } from './c.ts';
import type { Dialect } from './dialect.ts';
import { Inliner } from './inliner.ts';
import { java } from './java.ts';
import { Program } from './program.ts';
import { python } from './python.ts';

const DIALECTS: Partial<Record<LanguageId, Dialect>> = { java, c, cpp: c, python };

/**
 * Makes one function of a contest program, as Fuke et al. do in "Investigating the Performance of Deep Learning-based
 * Code Clone Detectors Using Multiple Benchmarks": its `main`, with helpers inlined and without input and output.
 * The result is for comparing, not for running. Undefined where there is no `main`, or the language is not covered.
 */
export async function contestFunction(code: string, language: LanguageId | undefined): Promise<string | undefined> {
  const dialect = language && DIALECTS[language];
  if (!dialect) return undefined;
  return withTree(code, language, ({ rootNode }) => {
    const program = new Program(rootNode, dialect);
    const main = dialect.main(rootNode, program.routines);
    const statements = main && new Inliner(program, main.body).statementsOf(main.body);
    // Of a library, or of a program that works inside its one print, nothing would be left, and all would be alike.
    if (!main || !statements?.length) return undefined;
    return `${main.head}${dialect.block(statements)}\n`.replace(/\n\s*\n/g, '\n');
  }).catch(ifTooHard(() => undefined));
}

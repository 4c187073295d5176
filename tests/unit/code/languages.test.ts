import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stripComments } from '../../../src/core/code/comments.ts';
import { guessLanguage } from '../../../src/core/code/guess-language.ts';
import { LANGUAGE_IDS } from '../../../src/core/code/language-ids.ts';
import { languageNamed, languageOfPath } from '../../../src/core/code/languages.ts';
import { withTree } from '../../../src/core/code/parse.ts';
import { tokenize } from '../../../src/core/code/tokens.ts';
import { variableNames } from '../../../src/core/code/variables.ts';
import { hasSharedData, sharedRows } from '../../support/shared-data.ts';
import { FILES } from './samples.ts';

function words(code, language) {
  const { count, start, end } = tokenize(code, language);
  return Array.from({ length: count }, (_, index) => code.slice(start[index], end[index]));
}

describe.each(LANGUAGE_IDS)('%s', (language) => {
  const code = FILES[language];

  test('is guessed', async () => expect(await guessLanguage(code)).toBe(language));

  test.each(['\n', '\r\n'])('loses its comments and nothing else, with %j', async (lineEnd) => {
    const stripped = await stripComments(code.replaceAll('\n', lineEnd), language);
    expect(stripped).not.toContain('note');
    expect(stripped).toContain('// hi ');
    expect(await withTree(stripped, language, (tree) => tree.rootNode.hasError)).toBe(false);
    // The grammar and the lexicon agree on what a comment is.
    expect(words(stripped.replaceAll('\r', ''), language)).toEqual(words(code, language));
  });

  test('names its variables', async () => {
    const names = (await variableNames(code, language)).filter((name) => name !== 'greet');
    expect(names.sort()).toEqual(['limit', 'price', 'prices', 'sum', 'who']);
  });

  test('tokens are in order and never empty, whatever the text', () => {
    const pieces = fc.constantFrom(
      ...'" \' """ ` / /* */ // # \\ \n \r . 1 e r R" <?php ?> <<<A import 日 😀 { ( x'.split(' '),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
        const text = parts.join('');
        const { count, start, end } = tokenize(text, language);
        for (let index = 0; index < count; index++) {
          expect(start[index] >= (end[index - 1] ?? 0) && start[index] < end[index] && end[index] <= text.length).toBe(
            true,
          );
          expect(text.slice(start[index], end[index]).isWellFormed()).toBe(true);
        }
      }),
      { seed: 1 },
    );
  });
});

test('reads paths and names', () => {
  expect(['a/B.JAVA', 'x.d.ts', 'x.h', 'a.py/README', 'java', 'x.constructor'].map(languageOfPath)).toEqual([
    'java',
    'typescript',
    'cpp',
    undefined,
    undefined,
    undefined,
  ]);
  const names = ['C++', 'py', 'Java', 'c_sharp', 'C#', 'Python 3', 'C++14 (GCC 5.4.1)', 'Node.js', 'golang', 'COBOL'];
  expect(names.map(languageNamed)).toEqual([
    'cpp',
    'python',
    'java',
    'csharp',
    'csharp',
    'python',
    'cpp',
    'javascript',
    'go',
    undefined,
  ]);
});

test('guesses nothing for prose', async () => {
  expect(await guessLanguage('Returns the sum of the prices, if any are under the limit.')).toBeUndefined();
});

test.skipIf(!hasSharedData).each(['humaneval-x', 'atcoder', 'femp', 'bcb'])('guesses 99 in 100 of %s', async (name) => {
  const { fragments } = sharedRows(name);
  const guesses = await Promise.all(fragments.map(({ code }) => guessLanguage(code)));
  expect(
    fragments.filter(({ language }, index) => guesses[index] === language).length / fragments.length,
  ).toBeGreaterThan(0.99);
});

test.each([
  ['java', 'Shop(int size) { this.count = size + MAX_SIZE + Math.abs(stock.size()); }', 'size count MAX_SIZE stock'],
  ['csharp', 'public Shop(int size) { Console.WriteLine(size + stock.Length); }', 'size stock'],
  ['javascript', 'area(w, { d: depth }) { return Math.max(w, depth, this.least); }', 'w depth least'],
  ['python', '    def area(self, w):\n        return len(self.items) * w', 'w items'],
  ['php', 'public function area($w) { return count($this->items) * $w; }', 'w items'],
])('names the variables of a bare %s member', async (language, code, names) => {
  expect((await variableNames(code, language)).join(' ')).toBe(names);
});

test.each([
  ['java', 'int f( { // note\n  return a/**/b; /* note */\n  // note\n', 'int f( {\n  return a b;\n'],
  ['python', 'def f():\n    """Note."""\nx = """kept"""', 'def f():\n    pass\nx = """kept"""'],
  ['tsx', 'const a = <a>http://kept</a>; // note', 'const a = <a>http://kept</a>;'],
  ['c', `int a = ${'('.repeat(2000)}; // note`, `int a = ${'('.repeat(2000)};`],
])('strips awkward %s', async (language, code, stripped) => {
  expect(await stripComments(code, language)).toBe(stripped);
});

import { dialectOf } from '../runners.ts';
import { toWire } from '../sandbox/wire.ts';
import { scriptOf } from '../scripts/load.ts';
import { type Aspect, type Framework, HANG_SECONDS, indented, type Side } from './framework.ts';
import { assignments, javascriptLiteral } from './script-literals.ts';

function observation(aspect: Aspect, call: string, names: string, isAlone: boolean): string[] {
  switch (aspect) {
    case 'result':
      return [`const result = ${call};`, `return result?.next ? [...result] : result${isAlone ? ' ?? null' : ''};`];
    case 'arguments':
      return [`${call};`, `return [${names}];`];
    case 'printed':
      return [
        'const log = vi.fn();',
        "for (const name of ['log', 'info', 'debug']) vi.spyOn(console, name).mockImplementation(log);",
        `${call};`,
        "return log.mock.calls.map((values) => format(...values).concat('\\n')).join('');",
      ];
    case 'exception':
      return [
        'try {',
        `  ${call};`,
        '} catch (error) {',
        `  return ${isAlone ? 'true' : 'error?.name ?? typeof error'};`,
        '}',
        'return false;',
      ];
  }
}

async function outcomeOf(side: Side, aspect: Aspect, isAlone: boolean): Promise<string> {
  const { source, reference } = await scriptOf(side.subject, await dialectOf('javascript'), side.program.entry);
  const { names, lines } = assignments(side, javascriptLiteral);
  const code = source.replace(/\\|`|\$(?=\{)/g, '\\$&');
  const body = [
    ...lines.map((line) => `const ${line};`),
    ...observation(aspect, `function${side.label}(${names})`, names, isAlone),
  ];
  // The code runs as a script: as a module it would be strict, which it may not be written for.
  return `const function${side.label} = new Function(\`\n${code}\nreturn ${reference};\n\`)();\n\nfunction outcome${side.label}() {\n${indented(body, '  ')}\n}`;
}

export const vitest: Framework = {
  name: 'Vitest',
  fileName: 'witness.test.js',
  async write({ aspect, mayHang, sides, expected = null }) {
    const outcomes = await Promise.all(sides.map((side) => outcomeOf(side, aspect, sides.length === 1)));
    const [left, right = javascriptLiteral(toWire(expected))] = sides.map(({ label }) =>
      mayHang ? `inTime(outcome${label})` : `outcome${label}()`,
    );
    const imports = [
      aspect === 'printed' && "import { format } from 'node:util';",
      mayHang && "import { runInNewContext } from 'node:vm';",
      `import { expect, test${aspect === 'printed' ? ', vi' : ''} } from 'vitest';`,
    ];
    const blocks = [
      imports.filter(Boolean).join('\n'),
      mayHang &&
        `const inTime = (outcome) => runInNewContext('outcome()', { outcome }, { timeout: ${HANG_SECONDS * 1000} });`,
      ...outcomes,
      `test('same behaviour', () => {\n  expect(${left}).toEqual(${right});\n});`,
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
  },
};

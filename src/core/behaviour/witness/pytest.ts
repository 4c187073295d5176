import { dialectOf } from '../runners.ts';
import { toWire } from '../sandbox/wire.ts';
import { scriptOf } from '../scripts/load.ts';
import { type Aspect, type Framework, HANG_SECONDS, indented, type Side } from './framework.ts';
import { assignments, pythonLiteral } from './script-literals.ts';

const LOADER = `def load(source, entry):
    names = {"__name__": __name__}
    exec("from __future__ import annotations\\n" + source, names)
    return eval(entry, names)`;

const TIME_LIMIT = `def in_time(outcome):
    results = []
    thread = threading.Thread(target=lambda: results.append(outcome()), daemon=True)
    thread.start()
    thread.join(${HANG_SECONDS})
    assert results, "It did not return."
    return results[0]`;

function observation(aspect: Aspect, call: string, names: string, isAlone: boolean): string[] {
  switch (aspect) {
    case 'result':
      return [`result = ${call}`, 'return list(result) if isinstance(result, (tuple, Iterator)) else result'];
    case 'arguments':
      return [call, `return [${names}]`];
    case 'printed':
      return ['with contextlib.redirect_stdout(io.StringIO()) as printed:', `    ${call}`, 'return printed.getvalue()'];
    case 'exception':
      return [
        'try:',
        `    ${call}`,
        'except Exception as error:',
        `    return ${isAlone ? 'True' : 'type(error).__name__'}`,
        'return False',
      ];
  }
}

async function outcomeOf(side: Side, aspect: Aspect, isAlone: boolean): Promise<string> {
  const { source, reference } = await scriptOf(side.subject, await dialectOf('python'), side.program.entry);
  const { names, lines } = assignments(side, pythonLiteral);
  const code = source.replaceAll('\\', '\\\\').replaceAll("'''", "\\'\\'\\'");
  const body = [...lines, ...observation(aspect, `FUNCTION_${side.label}(${names})`, names, isAlone)];
  return `FUNCTION_${side.label} = load('''\n${code}\n''', ${JSON.stringify(reference)})\n\n\ndef outcome_${side.label.toLowerCase()}():\n${indented(body, '    ')}`;
}

const IMPORTS: Record<Aspect, string[]> = {
  result: ['from collections.abc import Iterator'],
  arguments: [],
  printed: ['import contextlib', 'import io'],
  exception: [],
};

export const pytest: Framework = {
  name: 'pytest',
  fileName: 'test_witness.py',
  async write({ aspect, mayHang, sides, expected = null }) {
    const outcomes = await Promise.all(sides.map((side) => outcomeOf(side, aspect, sides.length === 1)));
    const [left, right = pythonLiteral(toWire(expected))] = sides.map(({ label }) => {
      const outcome = `outcome_${label.toLowerCase()}`;
      return mayHang ? `in_time(${outcome})` : `${outcome}()`;
    });
    // Some results differ only in the sign of a zero, or as True does from 1, and == sees neither.
    const assertion =
      sides.length > 1 && aspect === 'result'
        ? [
            `a, b = ${left}, ${right}`,
            'assert a == b',
            'for word in ("-0.0", "True", "False"):',
            '    assert repr(a).count(word) == repr(b).count(word)',
          ]
        : [`assert ${left} == ${right}`];
    const imports = [...(mayHang ? ['import threading'] : []), ...IMPORTS[aspect]].join('\n');
    const blocks = [
      imports,
      LOADER,
      mayHang && TIME_LIMIT,
      ...outcomes,
      `def test_same_behaviour():\n${indented(assertion, '    ')}`,
    ];
    return `${blocks.filter(Boolean).join('\n\n\n')}\n`;
  },
};

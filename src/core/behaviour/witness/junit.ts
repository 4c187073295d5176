import { aliasesOf } from '../notation.ts';
import { ANY } from '../types.ts';
import { type Aspect, type Framework, HANG_SECONDS, indented, type Side, type TestPlan } from './framework.ts';
import { declarable, javaLiteral } from './java-literals.ts';
import { type Embedded, embedded, MARGIN } from './junit-embedding.ts';
import { CONTENTS, WITH } from './junit-helpers.ts';

const IMPORTS = [
  'import static org.junit.jupiter.api.Assertions.*;',
  'import java.math.*;',
  'import java.util.*;',
  'import java.util.function.*;',
  'import java.util.regex.*;',
  'import java.util.stream.*;',
  'import org.junit.jupiter.api.*;',
];

function observation(aspect: Aspect, call: string, { program }: Side, names: string, isAlone: boolean): string[] {
  switch (aspect) {
    case 'result':
      if (program.returns.kind === 'void') return [`${call};`, 'return null;'];
      // A builder equals only itself.
      return [`return ${/^StringBu/.test(program.returns.spelling) ? `Objects.toString(${call}, null)` : call};`];
    case 'arguments':
      return [`${call};`, `return new Object[] {${names}};`];
    case 'printed':
      return [
        'java.io.PrintStream console = System.out, errors = System.err;',
        'var printed = new java.io.ByteArrayOutputStream();',
        'System.setOut(new java.io.PrintStream(printed));',
        'System.setErr(System.out);',
        `try { ${call}; } finally { System.setOut(console); System.setErr(errors); }`,
        'return printed.toString().replace(System.lineSeparator(), "\\n");',
      ];
    case 'exception':
      return [
        `try { ${call}; } catch (Throwable thrown) { return ${isAlone ? 'true' : 'thrown.getClass().getSimpleName()'}; }`,
        'return false;',
      ];
  }
}

function outcomeOf(side: Side, { target, qualify }: Embedded, { aspect, sides }: TestPlan): string {
  const { program, input, label } = side;
  const freshStrings = sides.some(({ subject }) => /[\w)\]] *[=!]= *["a-z](?!ull\b)/i.test(subject.code));
  const names = program.parameters.map(({ name }) => name);
  const declarations = aliasesOf(input).map((first, at) => {
    const { type } = program.parameters[at];
    return `${declarable(type)} ${names[at]} = ${first < at ? names[first] : javaLiteral(input[at], type, freshStrings)};`;
  });
  const body = [
    ...declarations.map(qualify),
    ...observation(aspect, `${target}(${names.join(', ')})`, side, names.join(', '), sides.length === 1),
  ];
  return `static Object outcomeOf${label}() throws Throwable {\n${indented(body, MARGIN)}\n}`;
}

function expectation({ aspect, sides: [{ program }], expected = null }: TestPlan): string {
  if (aspect !== 'arguments' || typeof expected !== 'object' || expected?.kind !== 'list')
    return javaLiteral(expected, aspect === 'result' ? program.returns : ANY, false);
  return `new Object[] {${expected.items.map((item, at) => javaLiteral(item, program.parameters[at].type, false)).join(', ')}}`;
}

export const junit: Framework = {
  name: 'JUnit',
  fileName: 'WitnessTest.java',
  async write(plan) {
    const classes = await Promise.all(plan.sides.map(embedded));
    const [actual, expected] = plan.sides.map(({ label }) => `outcomeOf${label}()`).reverse();
    const spellings = plan.sides.map(({ program }) =>
      [program.returns, ...program.parameters.map(({ type }) => type)].map(({ spelling }) => spelling).join(' '),
    );
    const isOpaque = spellings.some((text, at) => /<\S*\[/.test(text) || classes[at].qualify(text) !== text);
    const compared = (value: string) => `new Object[] {${isOpaque ? `contents(${value})` : value}}`;
    const outcomes = plan.sides.map((side, at) => outcomeOf(side, classes[at], plan));
    const test = [
      '@Test',
      ...(plan.mayHang ? [`@Timeout(value = ${HANG_SECONDS}, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)`] : []),
      'void sameBehaviour() throws Throwable {',
      `${MARGIN}Locale.setDefault(Locale.US);`,
      `${MARGIN}TimeZone.setDefault(TimeZone.getTimeZone("UTC"));`,
      `${MARGIN}assertArrayEquals(${compared(expected ?? expectation(plan))}, ${compared(actual)});`,
      '}',
    ];
    const members = [
      test.join('\n'),
      ...outcomes,
      ...(outcomes.join().includes('with(') ? [WITH] : []),
      ...(isOpaque ? [CONTENTS] : []),
      ...classes.map(({ text }) => text),
    ];
    const imports = new Set([...IMPORTS, ...classes.flatMap((each) => each.imports)]);
    return `${[...imports].join('\n')}\n\nclass WitnessTest {\n${indented(members.join('\n\n').split('\n'), MARGIN)}\n}\n`;
  },
};

import type { Node } from 'web-tree-sitter';
import { withTree } from '../../code/parse.ts';
import { aliasesOf } from '../notation.ts';
import { ANY } from '../types.ts';
import { type Aspect, type Framework, HANG_SECONDS, indented, type Side, type TestPlan } from './framework.ts';
import { declarable, javaLiteral } from './java-literals.ts';

const MARGIN = '    ';
const TYPE_NODES = /^(class|interface|enum|record)_declaration$/;
const IMPORTS = [
  'import static org.junit.jupiter.api.Assertions.*;',
  'import java.math.*;',
  'import java.util.*;',
  'import java.util.function.*;',
  'import java.util.regex.*;',
  'import java.util.stream.*;',
  'import org.junit.jupiter.api.*;',
];

/** The side's code as a nested class, its imports, and the expression on which to call its entry. */
function embedded({ label, subject: { code, context }, program }: Side) {
  return withTree(context?.text ?? code, 'java', ({ rootNode }) => {
    const imports: string[] = [];
    const members = rootNode.children.flatMap((node) => {
      if (node.type === 'import_declaration') imports.push(node.text);
      if (/^(import|package)_declaration$/.test(node.type)) return [];
      const isInner =
        TYPE_NODES.test(node.type) &&
        !/\bstatic\b/.test(node.namedChildren.find(({ type }) => type === 'modifiers')?.text ?? '');
      return isInner ? `static ${node.text}` : node.text;
    });
    const method = rootNode
      .descendantsOfType('method_declaration')
      .find(
        (node) =>
          node.childForFieldName('name')?.text === program.entry.replace(/^\w+\.|\(.*/g, '') &&
          node.endIndex > (context?.start ?? 0),
      );
    const owners: string[] = [];
    for (let node: Node | null | undefined = method; node; node = node.parent)
      if (TYPE_NODES.test(node.type)) owners.unshift(node.childForFieldName('name')?.text ?? '');
    const owner = [label, ...owners].join('.');
    const isStatic = /\bstatic\b/.test(method?.namedChildren.find(({ type }) => type === 'modifiers')?.text ?? '');
    const text = `static class ${label} {\n${indented(members.join('\n').split('\n'), MARGIN)}\n}`;
    return {
      imports,
      text,
      target: `${isStatic ? owner : `new ${owner}()`}.${method?.childForFieldName('name')?.text}`,
    };
  });
}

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

function outcomeOf(side: Side, target: string, { aspect, sides }: TestPlan): string {
  const { program, input, label } = side;
  const freshStrings = sides.some(({ subject }) => /[\w)\]] *[=!]= *["a-z](?!ull\b)/i.test(subject.code));
  const names = program.parameters.map(({ name }) => name);
  const declarations = aliasesOf(input).map((first, at) => {
    const { type } = program.parameters[at];
    return `${declarable(type)} ${names[at]} = ${first < at ? names[first] : javaLiteral(input[at], type, freshStrings)};`;
  });
  const body = [
    ...declarations,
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
    const test = [
      '@Test',
      ...(plan.mayHang ? [`@Timeout(value = ${HANG_SECONDS}, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)`] : []),
      'void sameBehaviour() throws Throwable {',
      `${MARGIN}Locale.setDefault(Locale.US);`,
      `${MARGIN}TimeZone.setDefault(TimeZone.getTimeZone("UTC"));`,
      `${MARGIN}assertArrayEquals(new Object[] {${expected ?? expectation(plan)}}, new Object[] {${actual}});`,
      '}',
    ];
    const members = [
      test.join('\n'),
      ...plan.sides.map((side, at) => outcomeOf(side, classes[at].target, plan)),
      ...classes.map(({ text }) => text),
    ];
    const imports = new Set([...IMPORTS, ...classes.flatMap((each) => each.imports)]);
    return `${[...imports].join('\n')}\n\nclass WitnessTest {\n${indented(members.join('\n\n').split('\n'), MARGIN)}\n}\n`;
  },
};

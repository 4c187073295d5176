import { seededRandom } from '../../src/core/random.ts';

const STEPS = [
  (name, n) => `${name} += ${n};`,
  (name, n) => `if (${name} > ${n}) { ${name} = Math.abs(${name} - ${n}); }`,
  (name, n) => `for (int i = 0; i < ${n}; i++) { ${name} ^= i; }`,
  (name, n) => `while (${name} % 7 == ${n}) ${name} /= 2;`,
  (name, n) => `${name} = String.valueOf(${name}).length() * ${n};`,
  (name, n) => `${name} = ${name} < 0 ? ${n} : Integer.bitCount(${name});`,
];

/** Families of two Java methods that differ in names and one statement, with as many pairs across families. */
export function trainingSet(families) {
  const random = seededRandom(5);
  const draw = (count) => Math.floor(random() * count);
  const fragments = Array.from({ length: families }, (_, family) => {
    const steps = Array.from({ length: 3 + draw(4) }, () => [draw(STEPS.length), draw(6)]);
    return ['x', 'value'].map((name, member) => {
      const body = [...steps, ...(member ? [[0, 1]] : [])].map(([step, n]) => `  ${STEPS[step](name, n)}\n`).join('');
      return {
        id: `${family}${name}`,
        language: 'java',
        code: `int f${family}(int ${name}) {\n${body}  return ${name};\n}`,
      };
    });
  }).flat();
  const rows = Array.from({ length: families }, (_, family) => {
    const isTest = family % 4 === 3;
    return [
      { a: 2 * family, b: 2 * family + 1, label: 1, isTest },
      { a: 2 * family, b: 2 * ((family + 4) % families) + 1, label: 0, isTest },
    ];
  }).flat();
  const lines = rows.map(({ a, b, label, isTest }) => [
    fragments[a].id,
    fragments[b].id,
    label,
    isTest ? 'test' : 'train',
  ]);
  return {
    subjects: fragments.map(({ code, language }) => ({ code, language })),
    pairs: {
      a: Uint32Array.from(rows, ({ a }) => a),
      b: Uint32Array.from(rows, ({ b }) => b),
      label: Int8Array.from(rows, ({ label }) => label),
      split: Uint8Array.from(rows, ({ isTest }) => (isTest ? 2 : 1)),
      type: new Uint16Array(rows.length),
      typeNames: [''],
    },
    files: {
      'fragments.jsonl': fragments.map((fragment) => JSON.stringify(fragment)).join('\n'),
      'pairs.csv': ['a,b,label,split', ...lines].join('\n'),
    },
  };
}

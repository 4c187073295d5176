export const field = (node, name) => node.childForFieldName(name)?.text ?? '';

const indentOf = (node) => ' '.repeat(node.startPosition.column);
const BRACED = {
  simple: ['expression_statement', 'local_variable_declaration', 'declaration'],
  blocks: ['block', 'compound_statement'],
  join: (_node, statements) => statements.join('\n'),
  binary: ['binary_expression'],
  assignment: ['assignment_expression'],
};

const loopAsWhile = (start) => (node) =>
  field(node, start).endsWith(';') &&
  `{ ${field(node, start)} while (${field(node, 'condition') || 'true'}) { ${field(node, 'body')} ${field(node, 'update')}; } }`;

const branchesSwapped = (node) =>
  field(node, 'alternative') &&
  `if (!${field(node, 'condition')}) { ${field(node, 'alternative').replace(/^else/, '')} } else ${field(node, 'consequence')}`;

const declarationSplit = (name) => (node) =>
  field(node, 'value') &&
  /^\w+$/.test(field(node, name)) &&
  BRACED.blocks.includes(node.parent.parent.type) &&
  !node.nextNamedSibling &&
  `${field(node, name)}; ${node.text}`;

/**
 * What a disguise needs to know of each language.
 * - `rewrites` are [node types, how often, the new text or false].
 * - `habits` are [pattern, replacement]: another way to read or write, which a copier uses throughout.
 * - `baggage` picks what the copier's own solutions all carry, and `pack` adds that to the copy.
 */
export const DIALECTS = {
  java: {
    ...BRACED,
    declarations: ['variable_declarator', 'formal_parameter', 'method_declaration', 'class_declaration'],
    declared: (node) => field(node, 'name'),
    rewrites: [
      [['for_statement'], 0.4, loopAsWhile('init')],
      [['if_statement'], 0.3, branchesSwapped],
      [['variable_declarator'], 0.2, declarationSplit('name')],
    ],
    habits: [
      [/\bint\b/g, 'long'],
      [/System\.out\./g, 'out.'],
      [/\w+\.nextInt\(\)/g, 'Integer.parseInt(tokens.nextToken())'],
    ],
    baggage: (root) =>
      root
        .descendantsOfType(['method_declaration', 'field_declaration'])
        .filter(({ text }) => !/\b(main|solve\w*|run)\s*\(/.test(text)),
    pack: (code, baggage) => code.replace(/}\s*$/, () => `${baggage}\n}`),
  },
  cpp: {
    ...BRACED,
    declarations: [
      'init_declarator',
      'declaration',
      'array_declarator',
      'function_declarator',
      'parameter_declaration',
    ],
    declared: (node) => field(node, 'declarator'),
    rewrites: [
      [['for_statement'], 0.4, loopAsWhile('initializer')],
      [['if_statement'], 0.3, branchesSwapped],
      [['init_declarator'], 0.2, declarationSplit('declarator')],
    ],
    habits: [
      [/\bint\b(?! main)/g, 'long long'],
      [/\bendl\b/g, '"\\n"'],
      [
        /^[\s\S]*$/,
        (code) =>
          `#define times(i, n) for (int i = 0; i < (n); ++i)\n${code.replace(/for ?\(int (\w+) ?= ?0; ?\1 ?< ?(\w+); ?\1\+\+\)/g, 'times($1, $2)')}`,
      ],
    ],
    baggage: (root) => root.namedChildren.filter(({ text }) => !/\b(main|solve)\s*\(/.test(text)),
    pack: (code, baggage) => `${baggage}\n${code}`,
  },
  python: {
    simple: ['expression_statement'],
    blocks: ['block', 'module'],
    join: (node, statements) => statements.join(`\n${indentOf(node)}`),
    binary: ['binary_operator'],
    assignment: ['augmented_assignment'],
    declarations: ['assignment', 'for_statement', 'for_in_clause', 'function_definition'],
    declared: (node) => field(node, 'left') || field(node, 'name'),
    rewrites: [],
    habits: [
      [/(?<![\w.])input\(\)/g, 'sys.stdin.readline()'],
      [/range\((\w+)\)/g, 'range(0, $1)'],
      [/^[\s\S]*$/, (code) => `def main():\n${code.replace(/^/gm, '    ')}\nif __name__ == "__main__":\n    main()\n`],
    ],
    baggage: (root) => root.namedChildren.filter(({ text }) => /^(def|class) (?!main|solve)/.test(text)),
    pack: (code, baggage) => `${baggage}\n${code}`,
  },
};

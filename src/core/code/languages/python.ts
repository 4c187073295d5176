import { DOUBLE_QUOTED, HASH_COMMENT, type Language, SINGLE_QUOTED, TRIPLE_QUOTED } from './language.ts';

const TRIPLE_SINGLE_QUOTED = new RegExp(TRIPLE_QUOTED.source.replaceAll('"', "'"));
const LONG_STRING = `(?:${TRIPLE_QUOTED.source}|${TRIPLE_SINGLE_QUOTED.source})`;

export const python: Language = {
  extensions: ['py', 'pyw', 'pyi'],
  aliases: ['pypy', 'ipython'],
  grammar: new URL('../../../../node_modules/tree-sitter-python/tree-sitter-python.wasm', import.meta.url),
  functions: ['function_definition', 'lambda'],
  bindings: [
    'parameters',
    'lambda_parameters',
    'typed_parameter',
    'default_parameter.name',
    'typed_default_parameter.name',
    'list_splat_pattern',
    'dictionary_splat_pattern',
    'assignment.left',
    'augmented_assignment.left',
    'for_statement.left',
    'for_in_clause.left',
    'named_expression.name',
    'as_pattern.alias',
    'global_statement',
    'nonlocal_statement',
  ],
  lexicon: {
    // The second is a docstring: a long string that opens a line, and that no bracket or operator leads up to.
    comments: [
      HASH_COMMENT,
      new RegExp(String.raw`(?=[rRuU]?["']{3})(?<=^[ \t]*)(?<![(,[=+\\]\s*)[rRuU]?${LONG_STRING}`),
      /\\$/,
    ],
    strings: [new RegExp(`[rRbBuUfF]{0,2}(?:${LONG_STRING}|${DOUBLE_QUOTED.source}|${SINGLE_QUOTED.source})`)],
    keywords: `and as assert async await break class continue def del elif else except finally for from global if import
      in is lambda nonlocal not or pass raise return try while with yield`,
    imports: /(?:from [\w.]+ )?import (?:\([^()]*\)|[\w., *]+)/,
    endsAtLineBreak: true,
    indents: true,
    style: { eitherQuote: /["']/, hasTuples: true, wrapsInBrackets: true },
  },
  hints: [
    [/^[ \t]*(?:async )?def \w+ ?\([\s\S]{0,400}?\)(?: *->.{1,80})? *:/m, 9],
    [/^[ \t]*(?:from [\w.]+ import |import [a-z_]\w*(?:(?:, ?| as )\w+)*[ \t]*$)/m, 4],
    [/^[ \t]*(?:if|elif|for|while|with|class|else|try|except)\b[^{;\n]*:[ \t]*$/m, 4],
    [/\bfor \w+(?:, ?\w+)* in (?:range|enumerate|zip)\b|\b(?:raw_)?input\(\)|\blambda[ \w,]*:/, 5],
    [/\b(?:None|True|False|elif)\b|__\w+__|(?<![.\w])(?:len|print)\(/, 1],
  ],
};

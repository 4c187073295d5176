import { type Language, LONG_DOUBLE_QUOTED, NESTING_COMMENTS } from './language.ts';

export const rust: Language = {
  extensions: ['rs'],
  grammar: new URL('../../../../node_modules/tree-sitter-rust/tree-sitter-rust.wasm', import.meta.url),
  functions: ['function_item'],
  bindings: [
    'parameter.pattern',
    'let_declaration.pattern',
    'let_condition.pattern',
    'for_expression.pattern',
    'closure_parameters',
    'tuple_pattern',
    'tuple_struct_pattern',
    'reference_pattern',
    'const_item.name',
  ],
  lexicon: {
    comments: NESTING_COMMENTS,
    strings: [
      /b?r(?<fence>#{0,16})"[\s\S]*?(?:"\k<fence>|(?![\s\S]))/,
      LONG_DOUBLE_QUOTED,
      // An unclosed quote starts a lifetime.
      /b?'(?:[^'\\\r\n]|[\ud800-\udfff]{2}|\\.[^'\r\n]{0,9})'/,
    ],
    keywords: `as async await break const continue dyn else enum fn for if impl in let loop match mod move mut pub ref
      return self static struct trait type unsafe use where while`,
    imports: /use [\w\s:{},*]{1,2000};/,
    style: { hasTuples: true },
  },
  hints: [
    [/\bfn \w+ ?[(<]/, 12],
    [/\blet mut\b|^use \w+::|^impl\b|#\[derive|\b(?:println|vec|format)!/m, 7],
    [/\b(?:[iu](?:32|64|size)|f64)\b|&(?:mut|str|self)\b|\.unwrap\(\)/, 3],
  ],
};

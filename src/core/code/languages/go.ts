import { DOUBLE_QUOTED, type Language, SINGLE_QUOTED, SLASH_COMMENTS } from './language.ts';

export const go: Language = {
  extensions: ['go'],
  grammar: new URL('../../../../node_modules/tree-sitter-go/tree-sitter-go.wasm', import.meta.url),
  aliases: ['golang'],
  functions: ['function_declaration', 'method_declaration', 'func_literal'],
  bindings: [
    'parameter_declaration',
    'variadic_parameter_declaration',
    'short_var_declaration.left',
    'var_spec',
    'const_spec',
    'range_clause.left',
    'assignment_statement.left',
  ],
  lexicon: {
    comments: SLASH_COMMENTS,
    strings: [DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`?/],
    keywords: `break case chan const continue default defer else fallthrough for func go goto if import interface map
      package range return select struct switch type var`,
    imports: /package \w+|import (?:\([^()]*\)|[\w. ]*"[^"\r\n]*")/,
    endsAtLineBreak: true,
    style: {},
  },
  hints: [
    [/^[ \t]*func (?:\(\w+ [^()]+\) )?\w+ ?[([]/m, 9],
    [/^package \w+[ \t]*$|^import [("]/m, 4],
    [/\w ?:= ?\S/, 3],
    [/\bfmt\.[A-Z]|\berr != nil|\[\](?:int|string|byte|float64)\b/, 5],
  ],
};

import { HASH_COMMENT, type Language, LONG_DOUBLE_QUOTED, LONG_SINGLE_QUOTED } from './language.ts';

export const ruby: Language = {
  extensions: ['rb', 'rake'],
  grammar: new URL('../../../../node_modules/tree-sitter-ruby/tree-sitter-ruby.wasm', import.meta.url),
  functions: ['method', 'singleton_method'],
  bindings: [
    'method_parameters',
    'block_parameters',
    'lambda_parameters',
    'destructured_parameter',
    'optional_parameter.name',
    'keyword_parameter.name',
    'splat_parameter',
    'hash_splat_parameter',
    'block_parameter',
    'assignment.left',
    'operator_assignment.left',
    'for.pattern',
    'exception_variable',
  ],
  lexicon: {
    comments: [HASH_COMMENT, /^=begin\b[\s\S]*?(?:^=end\b.*|(?![\s\S]))/],
    strings: [
      LONG_DOUBLE_QUOTED,
      LONG_SINGLE_QUOTED,
      // A quote in one of these opens no string: `$'`, `?"`, `%w[it's]`.
      /(?:\$|\?(?<=[\s(]\?))["']/,
      /%[qQwWiIr](?:\([^()]*\)|\[[^[\]]*\]|\{(?:[^{}]|\{[^{}]*\}){0,2000}\}|(?<fence>[|!/]).{0,500}?\k<fence>)/,
      /<<[~-]?["']?(?<fence>[A-Z_]{2,})\b[\s\S]{0,20000}?^[ \t]*\k<fence>$/,
      /\/(?<=(?:[(,=~!&|{;]|\b(?:when|if))[ \t]*\/)(?:[^/\\\r\n]|\\.){1,500}\/[a-z]*/,
    ],
    keywords: `and begin break case class def do else elsif end ensure for if in module next not or redo rescue retry
      return self super then unless until when while yield`,
    imports: /require(?:_relative)? ["'][^"'\r\n]*["']/,
    endsAtLineBreak: true,
    endsBlocksWithWord: true,
    joiners: '&',
    style: { eitherQuote: /^["'](?![\s\S]*(?:\\|#[{@$]))/ },
  },
  hints: [
    [/^[ \t]*def [\w.]+[?!=]?(?: ?\([^()]*\))?[ \t]*(?:$|;)/m, 6],
    [/(?:^|;)[ \t]*end[ \t]*$/m, 5],
    [
      /(?:\bdo|\{) ?\|\w+(?:, ?\w+)*\||\belsif\b|\battr_\w+ :|^require ["']|^[ \t]*puts [^(=]|\.(?:to_[isa]|nil\?)(?!\w)/m,
      6,
    ],
  ],
};

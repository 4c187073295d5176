import {
  DOUBLE_QUOTED,
  type Language,
  RAW_TRIPLE_QUOTED,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
  TYPED_HEAD,
  TYPED_LOCAL,
} from './language.ts';

export const csharp: Language = {
  extensions: ['cs', 'csx'],
  grammar: new URL('../../../../node_modules/tree-sitter-c-sharp/tree-sitter-c_sharp.wasm', import.meta.url),
  hasBareMembers: true,
  functions: [
    'method_declaration',
    'constructor_declaration',
    'destructor_declaration',
    'operator_declaration',
    'conversion_operator_declaration',
    'local_function_statement',
    'accessor_declaration',
  ],
  bindings: [
    'parameter.name',
    'variable_declarator.name',
    'foreach_statement.left',
    'catch_declaration.name',
    'declaration_expression.name',
    'lambda_expression.parameters',
  ],
  hasImplicitFields: true,
  lexicon: {
    comments: [...SLASH_COMMENTS, /#(?:region|endregion|pragma|nullable).*/],
    strings: [
      RAW_TRIPLE_QUOTED,
      /(?:\$?@|@\$)"[^"]*(?:""[^"]*)*"?/,
      new RegExp(`\\$?${DOUBLE_QUOTED.source}`),
      SINGLE_QUOTED,
    ],
    keywords: `abstract as async await base break case catch class const continue default delegate do else enum finally
      for foreach goto if in interface internal is lock namespace new operator out override private protected public
      readonly ref return sealed static struct switch this throw try typeof using virtual while yield`,
    imports: /using (?:static )?[\w.]+ ?;/,
    hasDirectives: true,
  },
  hints: [
    TYPED_HEAD,
    TYPED_LOCAL,
    [/^\s*using (?:static )?[A-Z][\w.]*;/m, 9],
    [/\bConsole\.[A-Z]|\bforeach ?\([\w<>]+ \w+ in |\{ ?get;|\b(?:int|long|double|string)\.[A-Z]/, 7],
    [/\b(?:string|bool|object)(?:\[\])* \w+ *[=;,()]/, 2],
    [/\b(?:public|private|protected|internal) (?:static |override |class |void |\w+[ <[(])/, 4],
    [
      /\.(?:Length|Count|Add|ToString|ToList|ToArray|Substring|Contains|Select|Where)\b|\bMath\.[A-Z][a-z]|<(?:int|string)[,>]/,
      3,
    ],
    [/\b(?:void|int|bool|string|double|long|Task) [A-Z][a-z]\w*\(/, 2],
    [/\b(?:int|byte|char|long|double|float)\[\]|\bnull\b/, 1],
  ],
};

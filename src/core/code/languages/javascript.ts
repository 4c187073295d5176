import { BACK_QUOTED, DOUBLE_QUOTED, type Hint, type Language, SINGLE_QUOTED, SLASH_COMMENTS } from './language.ts';

const KEYWORDS = `async await break case catch class const continue default delete do else export extends finally for
  function if import in instanceof let new of return static super switch this throw try typeof var while yield`;

export const javascript: Language = {
  extensions: ['js', 'mjs', 'cjs', 'jsx'],
  aliases: ['node', 'nodejs', 'ecmascript'],
  grammar: new URL('../../../../node_modules/tree-sitter-javascript/tree-sitter-javascript.wasm', import.meta.url),
  hasBareMembers: true,
  functions: [
    'function_declaration',
    'generator_function_declaration',
    'method_definition',
    'function_expression',
    'generator_function',
    'arrow_function',
  ],
  bindings: [
    'formal_parameters',
    'arrow_function.parameter',
    'variable_declarator.name',
    'assignment_pattern.left',
    'rest_pattern',
    'array_pattern',
    'object_pattern',
    'pair_pattern.value',
    'for_in_statement.left',
    'catch_clause.parameter',
    'assignment_expression.left',
  ],
  lexicon: {
    comments: [...SLASH_COMMENTS, /^#!.*/],
    strings: [
      DOUBLE_QUOTED,
      // The apostrophe of `<p>It's here</p>` opens no string.
      new RegExp(
        String.raw`(?=')(?:(?<![A-Za-z])|(?<=\b(?:${KEYWORDS.replace(/\s+/g, '|')}|from|void)))${SINGLE_QUOTED.source}`,
      ),
      BACK_QUOTED,
      // A slash opens a regular expression only where no value stands before it.
      /\/(?<=(?:[(,=:[!&|?{;]|=>|\breturn)\s*\/)(?:[^/\\[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.){0,200}\]){1,500}\/[a-z]*/,
    ],
    keywords: KEYWORDS,
    imports: /import\s[\w\s{},*$]{0,2000}["'][^"'\r\n]*["'];?/,
    endsAtLineBreak: true,
    hasObjectLiterals: true,
    joiners: ': - * / % & < > << in instanceof',
    style: { eitherQuote: /^["']/, wrapsInBrackets: true },
  },
  hints: [
    [/\bfunction\b[ *]*\w* ?\((?!\s*[\w?&]* ?\$\w)/, 5],
    [/\b(?:const|let|var) (?:\w+|[[{][\w, ]+[\]}])(?:: [^=\n]{1,60})? *=/, 2],
    [/\bconst \w+ *=|\bfor ?\((?:const|let|var) \w+ (?:of |=)/, 3],
    [/[=!]==|\bundefined\b|\btypeof \w/, 2],
    [
      /\bconsole\.\w+\(|\brequire\(["']|\bmodule\.exports|\bdocument\.[gq]|\bfrom ["'][\w@.]|^export |\bconstructor\(/m,
      5,
    ],
    [/\) *=> *[{(\w]|\b\w+ => /, 1],
    [
      /^[ \t]*(?:async |static |get )*(?!if|for|while|switch|catch|foreach|main)[a-z]\w*\((?:\w+(?:[,:] [\w<>[\]]+){0,18})?\)(?:: [\w<>[\]]+)? \{/m,
      3,
    ],
  ],
};

const TYPE_HINTS: Hint[] = [
  [/[\w)?]: (?:number|string|boolean|any|void|unknown|Promise<)(?:\[\])*(?:[,;)=]| [={|]|\w+>)/, 5],
  [
    /^(?:export )?(?:interface \w+ (?:extends \w+ )?\{\s+(?:readonly )?\w+\??:|type \w+(?:<.{1,40}>)? = )|\bimport type\b|\bas const\b/m,
    4,
  ],
  [/\b(?:function \w+(?:<.{1,40}>)?|= (?:async )?)\((?:\w+\??|\{[\w\s,]+\}): [A-Za-z]/, 3],
];

export const typescript: Language = {
  ...javascript,
  extensions: ['ts', 'mts', 'cts'],
  aliases: [],
  grammar: new URL('../../../../node_modules/tree-sitter-typescript/tree-sitter-typescript.wasm', import.meta.url),
  bindings: [...javascript.bindings, 'required_parameter.pattern', 'optional_parameter.pattern'],
  lexicon: {
    ...javascript.lexicon,
    keywords: `${javascript.lexicon.keywords} abstract as enum implements interface private protected public readonly`,
  },
  hints: [...javascript.hints, ...TYPE_HINTS],
};

export const tsx: Language = {
  ...typescript,
  extensions: ['tsx'],
  grammar: new URL('../../../../node_modules/tree-sitter-typescript/tree-sitter-tsx.wasm', import.meta.url),
  // Tags count only beside types: without those, the code is JavaScript.
  hints: [
    ...typescript.hints,
    [
      /^(?=[\s\S]*(?:return|=>)[\s(]+<[A-Za-z>])(?=[\s\S]*(?:<\/[\w.]*>|\/>))[\s\S]*?(?:[}\w]: [A-Z]\w*\)|: (?:string|number)\b)/,
      1,
    ],
  ],
};

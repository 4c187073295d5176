import {
  DOUBLE_QUOTED,
  type Hint,
  type Language,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
  TYPED_HEAD,
  TYPED_LOCAL,
} from './language.ts';

export const c: Language = {
  extensions: ['c'],
  grammar: new URL('../../../../node_modules/tree-sitter-c/tree-sitter-c.wasm', import.meta.url),
  // `class API Shop {` would be a function called Shop.
  macros:
    /\b(?:_*[A-Z][A-Z\d_]+\b(?<=\b(?:class|struct) \w+)(?= (?!final\b)\w+\s*(?:[{:]|final\b))|Q_OBJECT\b|[A-Z_]{0,40}(?:BEGIN|END)_(?:NAMESPACE|DECLS)\w*$(?<=^[ \t]*\w+))/gm,
  functions: ['function_definition'],
  bindings: [
    'parameter_declaration',
    'declaration',
    'init_declarator.declarator',
    'pointer_declarator',
    'array_declarator',
  ],
  hasImplicitFields: true,
  lexicon: {
    comments: [...SLASH_COMMENTS, /\\$/],
    strings: [/R"(?<fence>\w{0,16})\([\s\S]*?(?:\)\k<fence>"|(?![\s\S]))/, DOUBLE_QUOTED, SINGLE_QUOTED],
    // Those of C++ too, so that a C program and its copy in a .cpp file read alike.
    keywords: `break case catch class const constexpr continue default delete do else enum extern for goto if inline
      namespace new operator private protected public register return sizeof static struct switch template this throw
      try typedef typename union using virtual volatile while`,
    imports: /#[ \t]*(?:include[ \t]*[<"][^>"\r\n]*[>"]?|pragma.*)|using namespace [\w:]+ ?;/,
    hasDirectives: true,
  },
  hints: [
    TYPED_HEAD,
    TYPED_LOCAL,
    [/^[ \t]*# ?(?:include ?[<"]|define \w|ifn?def \w)/m, 9],
    [/(?<![.\w])(?:printf|scanf|malloc|free|strlen|strcmp|memset|memcpy|puts|getchar|sizeof) ?\(/, 3],
    [
      /\b(?:int|char|void|double|float|long|FILE|struct \w+) ?\*+ ?\w+ *[=;,()[]|\b(?:unsigned|size_t|typedef|NULL|long long|u?int\d+_t)\b/,
      4,
    ],
    [/\w->\w|\b(?:int|char|double) \w+\[\w+\]|\bint main ?\(|^main\(/m, 3],
  ],
};

const CPP_HINTS: Hint[] = [
  [/\bstd::\w+[ <(;:]|\busing namespace\b|\b(?:cout|cerr) ?<<|\bcin ?>>|#\s?include ?<(?:\w+|bits\/.+)>/, 7],
  [
    /\b(?:vector|map|set|pair|template|unordered_map) ?<|\.push_back\(|\bnullptr\b|\bauto&? \w|\b(?:public|private):/,
    7,
  ],
  [/\bconst [\w:<>]+ ?& ?\w|\b(?:int|string|double) ?& ?\w+[,)]|^\w[\w *&]* \w+::~?\w+\(/m, 5],
  [/\bstring \w+ *[=;,()][\s\S]{0,600}?\.(?:length|size|substr)\(/, 5],
];

export const cpp: Language = {
  ...c,
  // The C++ grammar reads C headers too, and the C grammar cannot read C++ ones.
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'h', 'hpp', 'hh', 'hxx', 'ino'],
  aliases: ['cplusplus', 'g++'],
  grammar: new URL('../../../../node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm', import.meta.url),
  bindings: [
    ...c.bindings,
    'optional_parameter_declaration.declarator',
    'reference_declarator',
    'for_range_loop.declarator',
  ],
  hints: [...c.hints, ...CPP_HINTS],
};

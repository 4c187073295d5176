import { type Language, LONG_DOUBLE_QUOTED, LONG_SINGLE_QUOTED, SLASH_COMMENTS } from './language.ts';

export const php: Language = {
  extensions: ['php', 'phtml'],
  grammar: new URL('../../../../node_modules/tree-sitter-php/tree-sitter-php_only.wasm', import.meta.url),
  embedded: {
    tag: /^\s*<|^[^$]*<\?(?:php|=)|\?>\s*</,
    grammar: new URL('../../../../node_modules/tree-sitter-php/tree-sitter-php.wasm', import.meta.url),
  },
  hasBareMembers: true,
  functions: ['function_definition', 'method_declaration', 'anonymous_function', 'arrow_function'],
  bindings: ['variable_name'],
  lexicon: {
    comments: [/(?:\/\/|#(?!\[)).*?(?=\?>|$)/, SLASH_COMMENTS[1], /<\?(?:php\b|=)|\?>\s*(?![\s\S])/],
    strings: [
      LONG_DOUBLE_QUOTED,
      LONG_SINGLE_QUOTED,
      /<<< ?["']?(?<fence>\w+)[\s\S]*?(?:^[ \t]*\k<fence>\b|(?![\s\S]))/,
      // The page around the code is text that it prints.
      /(?:\?>|(?=<[^?])(?<=(?<![\s\S])\s*))[\s\S]+?(?=<\?|(?![\s\S]))/,
    ],
    keywords: `abstract and as break case catch class const continue default do echo else elseif extends final finally fn
      for foreach function global if implements instanceof interface match namespace new or private protected public
      return static switch throw trait try use while yield $this`,
    imports: /(?:use|namespace) [\w\\ ]+;/,
    style: { eitherQuote: /^["'][^\\$]*$/ },
  },
  hints: [
    [/<\?(?:php|=)/, 20],
    [/\bfunction &?\w* ?\(\s*[\w?&]* ?\$\w|\$this->|\bforeach ?\(\$/, 9],
    [/\$[a-z_]\w* *[.+]?= [^\n]*;|\b(?:echo|return) \$\w/, 6],
  ],
};

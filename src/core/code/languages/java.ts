import {
  DOUBLE_QUOTED,
  type Language,
  SINGLE_QUOTED,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
  TYPED_HEAD,
  TYPED_LOCAL,
} from './language.ts';

export const java: Language = {
  extensions: ['java'],
  grammar: new URL('../../../../node_modules/tree-sitter-java/tree-sitter-java.wasm', import.meta.url),
  hasBareMembers: true,
  hasSkeleton: true,
  functions: ['method_declaration', 'constructor_declaration', 'compact_constructor_declaration'],
  bindings: [
    'formal_parameter.name',
    'catch_formal_parameter.name',
    'variable_declarator.name',
    'enhanced_for_statement.name',
    'resource.name',
    'inferred_parameters',
  ],
  hasImplicitFields: true,
  lexicon: {
    comments: SLASH_COMMENTS,
    strings: [TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED],
    keywords: `abstract assert break case catch class continue default do else enum extends final finally for if
      implements import instanceof interface native new package private protected public return static super switch
      synchronized this throw throws transient try volatile while`,
    imports: /(?:import|package)\s[\w\s.*$]{1,300};/,
  },
  hints: [
    TYPED_HEAD,
    TYPED_LOCAL,
    [/^\s*(?:import (?:static )?[a-z]\w*\.[\w.*]+|package [\w.]+);/m, 8],
    [
      /\bSystem\.(?:out|err|in|arraycopy|current)|\)\s*throws [A-Z]|@Override|\bjavax?\.[a-z]+\.\w|\w\.length\b(?!\()(?<=\b(?:int|byte|char|long|double|float)(?:\[\]| \w+\[\])[\s\S]{0,400})/,
      7,
    ],
    [/\b(?:String|Integer|Object|boolean)(?:\[\])* \w+ *[=;,()]/, 3],
    [/\b(?:public|private|protected) (?:static |final |class |void |[\w.]+[ <[(])/, 4],
    [
      /\b(?:ArrayList|HashMap|Arrays|Collections|Integer|Character)[<.(]|\.(?:equals|charAt|isEmpty|[gs]et[A-Z]\w*)\(/,
      2,
    ],
    [/\bfinal \w|\b(?:int|byte|char|long|double|float)\[\]|\bnull\b/, 1],
  ],
};

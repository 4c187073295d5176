import { DOUBLE_QUOTED, type Language, NESTING_COMMENTS, RAW_TRIPLE_QUOTED, SINGLE_QUOTED } from './language.ts';

export const kotlin: Language = {
  extensions: ['kt', 'kts'],
  grammar: new URL(
    '../../../../node_modules/@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
    import.meta.url,
  ),
  hasBareMembers: true,
  functions: ['function_declaration', 'secondary_constructor'],
  bindings: ['parameter', 'class_parameter', 'variable_declaration', 'catch_block'],
  lexicon: {
    comments: NESTING_COMMENTS,
    strings: [RAW_TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED],
    keywords: `as break catch class continue do else finally for fun if import in interface internal is object override
      package private protected public return super this throw try val var when while`,
    imports: /(?:import|package) [\w.*]+(?: as \w+)?;?/,
    endsAtLineBreak: true,
    joiners: ':',
    style: {},
  },
  hints: [
    [/\bfun (?:<[^>]{1,40}> )?[\w.<>]+\(/, 12],
    [/\bval \w+ ?[=:]/, 5],
    [/: (?:Int|Long|Double|Unit|IntArray)\b|\b(?:listOf|mutableListOf|readLine\(\)!!|data class|companion object)/, 4],
  ],
};

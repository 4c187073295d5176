/** All that the app knows of one programming language. */
export interface Language {
  /** Lower case, without the dot. They serve as names of the language too. */
  readonly extensions: readonly string[];
  readonly aliases?: readonly string[];
  /** Spelled out as `new URL(..., import.meta.url)` so that the bundler finds the file. Node reads it from disk. */
  readonly grammar: URL;
  /** The grammar for code that stands between tags in a page. */
  readonly embedded?: { readonly tag: RegExp; readonly grammar: URL };
  /** Whether a method or constructor may need a class around it to parse. */
  readonly hasBareMembers?: boolean;
  /** Whether its tokens alone tell where a method's body is, so that finding the functions can skip it. */
  readonly hasSkeleton?: boolean;

  /** Macros that mislead the grammar, and are hidden from it while a file is cut. With the flag `g`. */
  readonly macros?: RegExp;

  /** The grammar's node types for functions. */
  readonly functions: readonly string[];
  /** Where variables get their names: `type.field` for all names under a field, `type` for a node's own children. */
  readonly bindings: readonly string[];
  /** Whether a name that the code never declares is likely a field or global, not a built-in. */
  readonly hasImplicitFields?: boolean;

  readonly lexicon: Lexicon;
  /** Patterns that speak for the language, with their weights. */
  readonly hints: readonly Hint[];
}

export type Hint = readonly [pattern: RegExp, weight: number];

/** What the tokenizer needs. A pattern for an unclosed comment or string must still match, or it is tried n times. */
export interface Lexicon {
  /** Comments, and other text that is no code. */
  readonly comments: readonly RegExp[];
  readonly strings: readonly RegExp[];
  /** Separated by spaces. Names of built-in types are left out, since a type-2 clone may change them. */
  readonly keywords: string;
  /** Statements that only bring names into scope. */
  readonly imports?: RegExp;
  /** Whether a line break can end a statement. */
  readonly endsAtLineBreak?: boolean;
  /** Whether a line that starts with `#` is for the preprocessor. */
  readonly hasDirectives?: boolean;
  /** Whether indentation alone makes blocks. */
  readonly indents?: boolean;
  /** Whether `end` closes a block. */
  readonly endsBlocksWithWord?: boolean;
  /** Whether braces also make values, as in `const { a } = { a: 1 }`. */
  readonly hasObjectLiterals?: boolean;
  /** Operators that continue the line above in this language, and start a statement in others. Separated by spaces. */
  readonly joiners?: string;
  /** Set where a list may end in a comma, and formatters change more than white space. */
  readonly style?: {
    /** Matches the strings that mean the same in single and in double quotes. */
    readonly eitherQuote?: RegExp;
    /** Whether `(a,)` differs from `(a)`. */
    readonly hasTuples?: boolean;
    /** Whether a long expression is put in brackets to break it into lines. */
    readonly wrapsInBrackets?: boolean;
  };
}

export const SLASH_COMMENTS = [/\/\/.*/, /\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/];
export const HASH_COMMENT = /#.*/;
export const DOUBLE_QUOTED = /"[^"\\\r\n]*(?:\\(?:\r\n|[\s\S])[^"\\\r\n]*)*"?/;
export const SINGLE_QUOTED = /'[^'\\\r\n]*(?:\\(?:\r\n|[\s\S])[^'\\\r\n]*)*'?/;
export const TRIPLE_QUOTED = /"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*(?:""")?/;
export const RAW_TRIPLE_QUOTED = /"""[\s\S]*?(?:"{3,}|(?![\s\S]))/;
export const BACK_QUOTED = /`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/;
/** For languages whose ordinary strings may span lines. */
export const LONG_DOUBLE_QUOTED = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
export const LONG_SINGLE_QUOTED = /'[^'\\]*(?:\\[\s\S][^'\\]*)*'?/;
/** Comments that may hold one further level of comments. */
export const NESTING_COMMENTS = [/\/\/.*/, /\/\*(?:\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|[\s\S])*?(?:\*\/|(?![\s\S]))/];

/** A function head with its type first, as in C and its heirs. */
export const TYPED_HEAD: Hint = [
  /^[ \t]*(?!else|return|new|function|func|fn|fun|def|async)\w[\w<>[\], *&:.]{0,120}[\w>\]*&] +[*&]?\w+ ?\([^;{}]{0,300}\)[\w\s,.]{0,120}\{/m,
  2,
];
export const TYPED_LOCAL: Hint = [/\b(?:int|long|double|float|char|void) +\w+ *[=;,()]/, 2];

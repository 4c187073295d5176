import { Language, Parser, type Tree } from 'web-tree-sitter';
import type { LanguageId } from './language-ids.ts';

// Each address is spelled out so that the bundler finds the file. Node reads the same addresses from disk.
const GRAMMARS: Record<LanguageId, URL> = {
  java: new URL('../../../node_modules/tree-sitter-java/tree-sitter-java.wasm', import.meta.url),
  python: new URL('../../../node_modules/tree-sitter-python/tree-sitter-python.wasm', import.meta.url),
  javascript: new URL('../../../node_modules/tree-sitter-javascript/tree-sitter-javascript.wasm', import.meta.url),
  typescript: new URL('../../../node_modules/tree-sitter-typescript/tree-sitter-typescript.wasm', import.meta.url),
  tsx: new URL('../../../node_modules/tree-sitter-typescript/tree-sitter-tsx.wasm', import.meta.url),
  c: new URL('../../../node_modules/tree-sitter-c/tree-sitter-c.wasm', import.meta.url),
  cpp: new URL('../../../node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm', import.meta.url),
  csharp: new URL('../../../node_modules/tree-sitter-c-sharp/tree-sitter-c_sharp.wasm', import.meta.url),
  go: new URL('../../../node_modules/tree-sitter-go/tree-sitter-go.wasm', import.meta.url),
  rust: new URL('../../../node_modules/tree-sitter-rust/tree-sitter-rust.wasm', import.meta.url),
  php: new URL('../../../node_modules/tree-sitter-php/tree-sitter-php_only.wasm', import.meta.url),
  ruby: new URL('../../../node_modules/tree-sitter-ruby/tree-sitter-ruby.wasm', import.meta.url),
  kotlin: new URL(
    '../../../node_modules/@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
    import.meta.url,
  ),
};

let runtime: Promise<void> | undefined;
const parsers = new Map<LanguageId, Promise<Parser>>();

async function loadParser(language: LanguageId): Promise<Parser> {
  runtime ??= Parser.init();
  await runtime;
  return new Parser().setLanguage(await Language.load(GRAMMARS[language]));
}

/** Parses the code, loading the grammar on first use. The tree is freed when `read` returns, so keep no node of it. */
export async function withTree<T>(code: string, language: LanguageId, read: (tree: Tree) => T): Promise<T> {
  const parser = parsers.get(language) ?? loadParser(language);
  parsers.set(language, parser);
  const tree = (await parser).parse(code) as Tree;
  try {
    return read(tree);
  } finally {
    tree.delete();
  }
}

import { HighlightStyle, StreamLanguage, type StreamParser, syntaxHighlighting } from '@codemirror/language';
import { c, cpp, csharp, java, kotlin } from '@codemirror/legacy-modes/mode/clike';
import { go } from '@codemirror/legacy-modes/mode/go';
import { javascript, typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { ruby } from '@codemirror/legacy-modes/mode/ruby';
import { rust } from '@codemirror/legacy-modes/mode/rust';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { LanguageId } from '../../core/code/language-ids.ts';

// These only colour the text. PHP has no mode of its own, and JavaScript's suits it.
const MODES: Record<LanguageId, StreamParser<unknown>> = {
  java,
  python,
  javascript,
  typescript,
  tsx: typescript,
  c,
  cpp,
  csharp,
  go,
  rust,
  php: javascript,
  ruby,
  kotlin,
};

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, color: 'var(--code-keyword)' },
    { tag: tags.string, color: 'var(--code-string)' },
    { tag: [tags.number, tags.atom, tags.bool], color: 'var(--code-number)' },
    { tag: tags.typeName, color: 'var(--code-type)' },
    { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  ]),
);

export function colouring(language: LanguageId | undefined): Extension {
  return language ? [StreamLanguage.define(MODES[language]), colours] : [];
}

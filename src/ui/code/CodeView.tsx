import { EditorState } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { useEffect, useMemo } from 'react';
import type { LanguageId, Region } from '../../core/code/language-ids.ts';
import { colouring } from './modes.ts';
import { numbering, type Section } from './sections.ts';
import { useCodeMirror } from './use-code-mirror.ts';

export interface Highlight extends Region {
  readonly className: string;
  readonly title?: string;
}

export interface CodeViewProps {
  label: string;
  code: string;
  language?: LanguageId;
  firstLine?: number;
  sections?: readonly Section[];
  /** Offsets into `code`. Memoise the list. */
  highlights?: readonly Highlight[];
  /** Each new object scrolls its start into view. */
  reveal?: Region;
  onClickAt?: (offset: number) => void;
}

const readOnly = [EditorState.readOnly.of(true), EditorView.editable.of(false), EditorView.lineWrapping];

export function CodeView({
  label,
  code,
  language,
  firstLine = 1,
  sections,
  highlights,
  reveal,
  onClickAt,
}: CodeViewProps) {
  const mode = useMemo(() => colouring(language), [language]);
  const extensions = useMemo(() => {
    const marks = (highlights ?? [])
      .filter(({ start, end }) => start < end)
      .map(({ start, end, className, title }) =>
        Decoration.mark({ class: className, attributes: title ? { title } : {} }).range(start, end),
      );
    return [
      mode,
      numbering(firstLine, sections),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.decorations.of(Decoration.set(marks, true)),
      EditorView.domEventHandlers({
        click: ({ clientX: x, clientY: y }, view) => onClickAt?.(view.posAtCoords({ x, y }, false)),
      }),
    ];
  }, [mode, firstLine, sections, label, highlights, onClickAt]);
  // CodeMirror counts CRLF as one character, which would shift every highlight after it.
  const shown = useMemo(() => code.replaceAll('\r\n', ' \n').replaceAll('\r', '\n'), [code]);
  const { mount, view } = useCodeMirror(shown, extensions, readOnly);

  useEffect(() => {
    if (!view || !reveal) return;
    view.scrollDOM.scrollTop = view.lineBlockAt(reveal.start).top - 3 * view.defaultLineHeight;
  }, [view, reveal]);

  return <div ref={mount} />;
}

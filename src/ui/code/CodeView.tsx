import { EditorState } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers } from '@codemirror/view';
import { useEffect, useMemo } from 'react';
import type { LanguageId, Region } from '../../core/code/language-ids.ts';
import { colouring } from './modes.ts';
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
  /** Offsets into `code`. Memoise the list. */
  highlights?: readonly Highlight[];
  /** Each new object scrolls its start into view. */
  reveal?: Region;
  onClickAt?: (offset: number) => void;
}

const readOnly = [EditorState.readOnly.of(true), EditorView.editable.of(false), EditorView.lineWrapping];

export function CodeView({ label, code, language, firstLine = 1, highlights, reveal, onClickAt }: CodeViewProps) {
  const mode = useMemo(() => colouring(language), [language]);
  const extensions = useMemo(() => {
    const marks = (highlights ?? [])
      .filter(({ start, end }) => start < end)
      .map(({ start, end, className, title }) =>
        Decoration.mark({ class: className, attributes: title ? { title } : {} }).range(start, end),
      );
    return [
      mode,
      lineNumbers({ formatNumber: (line) => String(line + firstLine - 1) }),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.decorations.of(Decoration.set(marks, true)),
      EditorView.domEventHandlers({
        click: ({ clientX: x, clientY: y }, view) => onClickAt?.(view.posAtCoords({ x, y }, false)),
      }),
    ];
  }, [mode, firstLine, label, highlights, onClickAt]);
  // CodeMirror counts CRLF as one character, which would shift every highlight after it.
  const shown = useMemo(() => code.replaceAll('\r\n', ' \n').replaceAll('\r', '\n'), [code]);
  const { mount, view } = useCodeMirror(shown, extensions, readOnly);

  useEffect(() => {
    if (!view || !reveal) return;
    view.scrollDOM.scrollTop = view.lineBlockAt(reveal.start).top - 3 * view.defaultLineHeight;
  }, [view, reveal]);

  return <div ref={mount} />;
}

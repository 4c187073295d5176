import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { useMemo } from 'react';
import type { LanguageId } from '../../core/code/language-ids.ts';
import { colouring } from './modes.ts';
import { useCodeMirror } from './use-code-mirror.ts';

interface Props {
  label: string;
  code: string;
  language?: LanguageId;
  onChange: (code: string) => void;
}

const editing = [
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  lineNumbers(),
  placeholder('Paste a function'),
  EditorView.lineWrapping,
];

export function CodeEditor({ label, code, language, onChange }: Props) {
  const mode = useMemo(() => colouring(language), [language]);
  const extensions = useMemo(
    () => [
      mode,
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
    [mode, label, onChange],
  );
  return <div ref={useCodeMirror(code, extensions, editing).mount} />;
}

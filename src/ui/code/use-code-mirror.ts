import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useRef, useState } from 'react';

const look = EditorView.theme({
  '&': { maxHeight: 'var(--code-height, 32rem)', fontSize: '0.87rem' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)', minHeight: 'var(--code-min-height, 0)' },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--muted)', border: 'none', paddingInline: '0.3rem' },
  '.cm-placeholder': { color: 'var(--muted)' },
});

const changing = new Compartment();

/**
 * A CodeMirror view that shows `text`. Memoise `extensions`; `fixed` is read once, for what a state cannot change.
 * Attach `mount` to the element that holds it.
 */
export function useCodeMirror(text: string, extensions: Extension, fixed: Extension) {
  const mount = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [constant] = useState([look, fixed]);

  useEffect(() => {
    const state = EditorState.create({ extensions: [constant, changing.of([])] });
    const created = new EditorView({ state, parent: mount.current as HTMLDivElement });
    setView(created);
    return () => created.destroy();
  }, [constant]);

  useEffect(() => {
    if (!view) return;
    const { doc } = view.state;
    const changes = doc.toString() === text ? undefined : { from: 0, to: doc.length, insert: text };
    view.dispatch({ changes, effects: changing.reconfigure(extensions) });
  }, [view, text, extensions]);

  return { mount, view };
}

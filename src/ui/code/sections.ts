import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers, WidgetType } from '@codemirror/view';

/** One of several files that are shown as one text. */
export interface Section {
  readonly name: string;
  readonly start: number;
}

class Heading extends WidgetType {
  constructor(private readonly name: string) {
    super();
  }

  override eq(other: Heading): boolean {
    return other.name === this.name;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), { className: 'code-section', textContent: this.name });
  }
}

/** Line numbers from `firstLine`. Each section has its name above it, and counts its own lines. */
export function numbering(firstLine: number, sections: readonly Section[] = []): Extension {
  const headings = sections.map(({ name, start }) =>
    Decoration.widget({ widget: new Heading(name), block: true, side: -1 }).range(start),
  );
  return [
    EditorView.decorations.of(Decoration.set(headings)),
    lineNumbers({
      formatNumber(line, { doc }) {
        // The gutter is sized by asking for a line past the end.
        const section = line <= doc.lines && sections.findLast(({ start }) => start <= doc.line(line).from);
        return String(section ? line - doc.lineAt(section.start).number + 1 : line + firstLine - 1);
      },
    }),
  ];
}

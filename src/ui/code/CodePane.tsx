import type { ReactNode } from 'react';
import './code.css';

/** A frame with a heading, around a CodeView or a CodeEditor. */
export function CodePane({ heading, children }: { heading: ReactNode; children: ReactNode }) {
  return (
    <div className="code-pane">
      <div className="code-pane-heading">{heading}</div>
      {children}
    </div>
  );
}

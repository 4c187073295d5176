import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** The one question that the screen answers. */
  question?: ReactNode;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

export function Screen({ title, question, actions, wide, children }: Props) {
  return (
    <div className={wide ? 'screen wide' : 'screen'}>
      <title>{`${title} · Clonescope`}</title>
      <header className="row spread">
        <div>
          <h1>{title}</h1>
          {question && <p className="muted">{question}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

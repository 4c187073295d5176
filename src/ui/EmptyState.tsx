import type { ReactNode } from 'react';

/** `children` says what to do next, and `actions` lets the user do it. */
export function EmptyState({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="card stack empty-state">
      <h2>{title}</h2>
      <p>{children}</p>
      {actions && <div className="row">{actions}</div>}
    </section>
  );
}

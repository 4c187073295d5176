import type { ImportReport } from '../../core/datasets/report.ts';
import { counted, formatCount } from '../../core/format.ts';
import { VirtualList } from '../../ui/VirtualList.tsx';

export function ProblemList({ report: { problems, problemCount } }: { report: ImportReport }) {
  return (
    <section className="card stack">
      <h2>{counted(problemCount, 'problem')} in rows</h2>
      {problemCount > problems.length && <p className="hint">These are the first {formatCount(problems.length)}.</p>}
      <VirtualList label="Problems in rows" items={problems} rowHeight={56} maxHeight="20rem">
        {({ path, row, message }) => (
          <div className="report-row">
            <div>
              <code>
                {path}, row {row}
              </code>
              <p className="hint">{message}</p>
            </div>
          </div>
        )}
      </VirtualList>
    </section>
  );
}

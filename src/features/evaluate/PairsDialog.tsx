import { Download } from 'lucide-react';
import { useState } from 'react';
import type { PairQuery } from '../../core/evaluation/pair-query.ts';
import { formatCount } from '../../core/format.ts';
import type { Asked } from '../../engine/evaluate/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useAddress } from './address.ts';
import { FigureTable } from './FigureTable.tsx';
import { useEvaluation } from './use-report.ts';

const PAGE = 100;

/** The pairs behind a cell, bar or point. Each opens in Compare, and Back returns here. */
export function PairsDialog({ asked, query }: { asked: Asked; query: PairQuery }) {
  const [, change] = useAddress();
  const [from, setFrom] = useState(0);
  const page = useEvaluation(
    asked,
    ['pairs', query, from],
    (api) => api.evaluate.pairs(asked, query, from, from + PAGE),
    true,
  );
  const save = useEngineAction(async (api) => download(await api.evaluate.pairsFile(asked, query), 'pairs.csv'));
  return (
    <Dialog title={page.data?.table.title ?? 'Pairs'} onClose={() => change({ pairs: undefined })}>
      <Loaded query={page}>
        {({ table, count, studyId }) => (
          <>
            <p className="hint">{table.note}</p>
            {count > 0 && <FigureTable key={from} table={table} studyId={studyId} />}
            <div className="row spread">
              <button
                type="button"
                className="small"
                disabled={count === 0 || save.isPending}
                onClick={() => save.mutate()}
              >
                <Download /> All as CSV
              </button>
              {count > PAGE && (
                <div className="row">
                  <span className="hint">
                    {formatCount(from + 1)} to {formatCount(Math.min(count, from + PAGE))}
                  </span>
                  <button type="button" className="small" disabled={from === 0} onClick={() => setFrom(from - PAGE)}>
                    Previous
                  </button>
                  <button
                    type="button"
                    className="small"
                    disabled={from + PAGE >= count}
                    onClick={() => setFrom(from + PAGE)}
                  >
                    Next
                  </button>
                </div>
              )}
            </div>
            <ErrorNotice error={save.error} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

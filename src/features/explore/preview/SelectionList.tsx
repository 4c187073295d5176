import { X } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../../core/format.ts';
import { engine } from '../../../engine/client.ts';
import type { Span } from '../../../engine/explore/rows.ts';
import { useEngine } from '../../study/use-engine.ts';
import { IconButton } from '../IconButton.tsx';
import { FragmentCell } from '../lists/cells.tsx';
import { FragmentList } from '../lists/FragmentList.tsx';
import { FIRST_SPAN } from '../lists/PagedList.tsx';
import { useExploration } from '../use-exploration.ts';

export function SelectionList() {
  const { study, source, question, select } = useExploration();
  const [span, setSpan] = useState(FIRST_SPAN);
  const fetch = (wanted: Span) => engine().explore.fragments(source, question.filter, wanted);
  const { data: page } = useEngine([study.id, 'selected', source, question.filter, span], () => fetch(span), {
    keepPrevious: true,
  });
  return (
    <section className="card explore-pane preview" aria-label="Selection">
      <header>
        <strong>{page && `${counted(page.total, study.unit)} selected`}</strong>
        <IconButton icon={X} label="Clear the selection" onClick={() => select('')} />
      </header>
      {page && (
        <FragmentList label="Selected fragments" page={page} onSpan={setSpan} fetch={fetch}>
          {(fragment) => <FragmentCell fragment={fragment} />}
        </FragmentList>
      )}
    </section>
  );
}

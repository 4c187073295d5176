import { type KeyboardEvent, useState } from 'react';
import { Link } from 'react-router';
import { create } from 'zustand';
import { detectorEntry } from '../../../core/detectors/registry.ts';
import { counted } from '../../../core/format.ts';
import { engine } from '../../../engine/client.ts';
import type { Span } from '../../../engine/explore/rows.ts';
import type { Search } from '../../../engine/explore/search.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { studyPath } from '../../study/paths.ts';
import { useEngine } from '../../study/use-engine.ts';
import { Choice } from '../Choice.tsx';
import { useExploration } from '../use-exploration.ts';
import { FragmentCell, ScoreCell } from './cells.tsx';
import { FragmentList } from './FragmentList.tsx';
import { FIRST_SPAN } from './PagedList.tsx';

const KINDS = [
  ['code', 'By a pasted function'],
  ['english', 'By plain English'],
] as const;

/** By study. Searches stay out of the address: browsers copy their history to other machines. */
const useSearches = create<Partial<Record<string, Search>>>(() => ({}));

function Hits({ search }: { search: Search }) {
  const { study, source, question } = useExploration();
  const [span, setSpan] = useState(FIRST_SPAN);
  const fetch = (wanted: Span) => engine().explore.search(source, search, question.filter, wanted);
  const hits = useEngine([study.id, 'search', source, search, question.filter, span], () => fetch(span), {
    keepPrevious: true,
  });
  return (
    <Loaded query={hits} label="Searching…">
      {(page) => (
        <>
          <FragmentList label="Search results" page={page} onSpan={setSpan} fetch={fetch}>
            {(hit) => (
              <>
                <ScoreCell score={hit.score} />
                <FragmentCell fragment={hit} detail={hit.explanation} />
              </>
            )}
          </FragmentList>
          <p className={page.total > 0 ? 'list-footer hint' : 'list-empty muted'}>
            {counted(page.total, study.unit)} ranked by {detectorEntry(page.detector).name.toLowerCase()}
            {page.unscoredCount > 0 && `; no score for ${counted(page.unscoredCount, study.unit)}`}.
            {page.total === 0 && ' Try another text or detector, or loosen the filters.'}
          </p>
        </>
      )}
    </Loaded>
  );
}

export function SearchPanel() {
  const { study } = useExploration();
  const search = useSearches((searches) => searches[study.id]);
  const [draft, setDraft] = useState<Search>(
    search ?? { kind: study.explainedCount > 0 ? 'english' : 'code', text: '' },
  );
  const isEnglish = draft.kind === 'english';
  const lacksExplanations = isEnglish && study.explainedCount === 0;
  const isReady = draft.text.trim() !== '' && !lacksExplanations;
  const submit = () => isReady && useSearches.setState({ [study.id]: draft });
  const submitOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || !(isEnglish || event.ctrlKey || event.metaKey))
      return;
    event.preventDefault();
    submit();
  };
  return (
    <>
      <div className="search-form">
        <textarea
          className={draft.kind}
          aria-label="Search for"
          placeholder={isEnglish ? 'Say what it does: returns the largest number in a list' : 'Paste a function'}
          spellCheck={false}
          value={draft.text}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
          onKeyDown={submitOnEnter}
        />
        <Choice
          label="Kind of search"
          value={draft.kind}
          options={KINDS}
          onChange={(kind = 'code') => setDraft({ ...draft, kind })}
        />
        <button type="button" className="small primary" disabled={!isReady} onClick={submit}>
          Search
        </button>
      </div>
      {lacksExplanations && (
        <p className="list-empty muted">
          English is matched against explanations, and there are none yet.{' '}
          <Link to={studyPath(study.id, 'explanations')}>Have the functions explained.</Link>
        </p>
      )}
      {search && !lacksExplanations && <Hits key={JSON.stringify(search)} search={search} />}
    </>
  );
}

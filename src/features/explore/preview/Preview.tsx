import { X } from 'lucide-react';
import { Link } from 'react-router';
import { encodeSelection } from '../../../core/explore/selection.ts';
import { formatScore } from '../../../core/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { ErrorNotice } from '../../../ui/Notice.tsx';
import { FragmentCode } from '../../compare/FragmentCode.tsx';
import { pairPath } from '../../study/paths.ts';
import { useEngine } from '../../study/use-engine.ts';
import { IconButton } from '../IconButton.tsx';

import { useExploration } from '../use-exploration.ts';
import { useLocatedPair } from './use-located-pair.ts';
import type { PairActions } from './use-pair-actions.ts';

const MARKS = [
  { clone: true, name: 'Clone', key: 'C', tone: 'good' },
  { clone: false, name: 'Not a clone', key: 'N', tone: 'bad' },
];

function PairControls({ a, b, actions }: { a: string; b: string; actions: PairActions }) {
  const { study, source } = useExploration();
  const { score, label, mark } = useLocatedPair() ?? {};
  return (
    <>
      <span className="row" role="status">
        {score === undefined ? <span className="hint">Not in the list</span> : <strong>{formatScore(score)}</strong>}
        <span className="visually-hidden">
          {a} and {b}
        </span>
        {label !== undefined && <span className="hint">Labelled as {label ? 'a clone' : 'not a clone'}</span>}
      </span>
      {MARKS.map(({ clone, name, key, tone }) => (
        <button
          key={key}
          type="button"
          className={`small mark-button ${tone}`}
          title={`${key} marks the pair and goes on to the next; U takes a mark away. Marks are labels in Evaluate.`}
          aria-keyshortcuts={key}
          aria-pressed={mark === clone}
          onClick={() => actions.mark(mark === clone ? undefined : clone)}
        >
          {name} <kbd aria-hidden>{key}</kbd>
        </button>
      ))}
      <Link className="button small primary" to={pairPath(study.id, a, b, source.detector)}>
        See why
      </Link>
    </>
  );
}

function FragmentControls({ id }: { id: string }) {
  const { previewed = [], select } = useExploration();
  return (
    <>
      <span />
      <button
        type="button"
        className="small"
        onClick={() => select(encodeSelection(previewed), { a: id, list: 'pairs' })}
      >
        List its pairs
      </button>
    </>
  );
}

/** The code of the pair or the fragment in hand. */
export function Preview({ a, b, actions }: { a: string; b?: string; actions: PairActions }) {
  const { study, change } = useExploration();
  const ids = b === undefined ? [a] : [a, b];
  const fragments = useEngine([study.id, 'previewed', ids], (api) => api.compare.fragments(study.id, ids), {
    watch: ['data'],
    keepPrevious: true,
  });
  return (
    <>
      <header>
        {b === undefined ? <FragmentControls id={a} /> : <PairControls a={a} b={b} actions={actions} />}
        <IconButton icon={X} label="Close the preview" onClick={() => change({ a: undefined, b: undefined })} />
      </header>
      <ErrorNotice error={actions.error} />
      <Loaded query={fragments}>
        {([left, right]) => (
          <div className="preview-code">
            <FragmentCode key={`a ${left.id}`} fragment={left} />
            {right && <FragmentCode key={`b ${right.id}`} fragment={right} />}
          </div>
        )}
      </Loaded>
    </>
  );
}

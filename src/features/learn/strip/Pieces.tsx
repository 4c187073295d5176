import { memo } from 'react';
import { counted } from '../../../core/format.ts';
import type { Piece } from '../../../core/lessons/readings.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { SIDES } from '../../compare/use-pasted-pair.ts';
import { type Pair, useQuick } from '../use-live.ts';

/** More than fit on a screen, and few enough to draw in a pause in typing. */
const SHOWN = 600;

function Token({ text, kind, isAlone }: Piece) {
  return (
    <code className={isAlone ? 'alone' : undefined} data-kind={kind}>
      {text}
    </code>
  );
}

function TreeNode({ text, kind, depth = 0, isAlone }: Piece) {
  return (
    <div className="tree-node" style={{ '--depth': depth } as object}>
      <span className={isAlone ? 'alone' : undefined}>
        {kind} {text && <code>{text}</code>}
      </span>
    </div>
  );
}

const PieceList = memo(({ pieces, isTree }: { pieces: readonly Piece[]; isTree: boolean }) => {
  const Shown = isTree ? TreeNode : Token;
  return (
    <div className={isTree ? 'pieces' : 'pieces tokens'}>
      {pieces.slice(0, SHOWN).map((piece, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place.
        <Shown key={at} {...piece} />
      ))}
    </div>
  );
});

export function Pieces({ pair, view }: { pair: Pair; view: 'tokens' | 'normalised' | 'tree' }) {
  const query = useQuick([view, pair], (quick) => quick.pieces(pair, view));
  const noun = view === 'tree' ? 'node' : 'token';
  return (
    <Loaded query={query}>
      {(sides) => (
        <div className="columns">
          {SIDES.map(({ index, label }) => (
            <section key={label} className="stack" aria-label={`${label}, ${view}`}>
              <h3>
                {label}{' '}
                <span className="hint">
                  {counted(sides[index].length, noun)}, {sides[index].filter(({ isAlone }) => isAlone).length} with no
                  match
                  {sides[index].length > SHOWN && `; the first ${SHOWN} are shown`}
                  {view === 'tree' && !pair[index].language && '; its language is not known'}
                </span>
              </h3>
              <PieceList pieces={sides[index]} isTree={view === 'tree'} />
            </section>
          ))}
        </div>
      )}
    </Loaded>
  );
}

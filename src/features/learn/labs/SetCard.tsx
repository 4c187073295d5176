import { type ReactNode, useState } from 'react';
import { SETS, type SetId } from '../../../core/lessons/set-names.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useEngine } from '../../study/use-engine.ts';
import { SetPair } from './SetPair.tsx';

const percent = (share: number) => `${100 * share}%`;

/** One benchmark, as the network sees it. */
export function SetCard({ id, children }: { id: SetId; children: ReactNode }) {
  const { name, about } = SETS[id];
  const [showsExamples, setShowsExamples] = useState(false);
  const query = useEngine([null, 'lesson set', id], (api) => api.learn.describeSet(id), { watch: [] });
  return (
    <section className="card stack" aria-label={name}>
      <div className="row spread">
        <h2>{name}</h2>
        <button type="button" className="small" disabled={!query.data} onClick={() => setShowsExamples(true)}>
          See examples
        </button>
      </div>
      <p className="hint">{about}</p>
      <Loaded query={query}>
        {({ classes, examples }) => (
          <>
            <div className="class-means">
              <span className="hint">Mean likeness in</span>
              <span className="hint row">
                <span data-clones>● clones</span> <span data-clones={false}>◆ other pairs</span>
              </span>
              {classes.map(({ name: kind, clones, others }) => [
                <span key={kind}>{kind}</span>,
                <span
                  key={`${kind} means`}
                  className="means"
                  role="img"
                  aria-label={`${clones.toFixed(2)} in clones, ${others.toFixed(2)} in other pairs`}
                >
                  <i
                    data-clones={clones > others}
                    style={{ left: percent(Math.min(clones, others)), width: percent(Math.abs(clones - others)) }}
                  />
                  <b data-clones={false} style={{ left: percent(others) }} />
                  <b data-clones style={{ left: percent(clones) }} />
                </span>,
              ])}
            </div>
            {showsExamples && (
              <Dialog title={`Two pairs from ${name}`} onClose={() => setShowsExamples(false)}>
                <h3>A clone</h3>
                <SetPair codes={examples.clone} />
                <h3>Not a clone</h3>
                <SetPair codes={examples.other} />
              </Dialog>
            )}
          </>
        )}
      </Loaded>
      {children}
    </section>
  );
}

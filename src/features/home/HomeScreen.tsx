import { Link } from 'react-router';
import { counted } from '../../core/format.ts';
import { DropZone } from '../import/DropZone.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine } from '../study/use-engine.ts';
import { useLastStudy } from '../study/use-study.ts';
import { Offers } from './Offers.tsx';
import { PasteCard } from './PasteCard.tsx';
import './home.css';

function RecentStudies() {
  const { data: studies = [] } = useEngine([null, 'studies'], (api) => api.study.list(), {
    watch: ['library', 'data'],
  });
  if (studies.length === 0) return null;
  return (
    <section className="stack">
      <h2>Pick up where you left off</h2>
      <div className="recent-studies">
        {studies.slice(0, 4).map(({ id, name, fragmentCount }) => (
          <Link key={id} className="card" to={studyPath(id, 'explore')}>
            <strong className="clipped">{name}</strong>
            <span className="hint">{counted(fragmentCount, 'fragment')}</span>
          </Link>
        ))}
      </div>
    </section>
  );
}

export function HomeScreen() {
  // A first visit has no studies to list, so it does not start the engine.
  const hasStudies = useLastStudy(({ id }) => id !== null);
  return (
    <div className="screen home">
      <title>Clonescope</title>
      <header className="stack">
        <h1>Do these functions do the same thing?</h1>
        <p className="muted">
          Clonescope compares code by how it is written, by what an LLM says it does, and by running it. It all happens
          in this browser: code leaves only for an LLM that you choose, after you have seen what would go.
        </p>
        <Offers />
      </header>
      {hasStudies && <RecentStudies />}
      <PasteCard />
      <DropZone />
    </div>
  );
}

import { Tabs } from 'radix-ui';
import { useState } from 'react';
import { VIEWS, type View } from '../../../core/lessons/lesson.ts';
import type { Pair } from '../use-live.ts';
import { Explanations, type Writing } from './Explanations.tsx';
import { Matches, Runs } from './evidence.tsx';
import { Pieces } from './Pieces.tsx';
import { VectorStripes } from './VectorStripes.tsx';
import { VIEW_TEXTS } from './view-texts.ts';
import './strip.css';

interface Props extends Writing {
  pair: Pair;
  /** The pair at the last pause in typing, for the slower detectors. */
  settled: Pair;
  firstView?: View;
}

/** Drawing more characters than this at each key would hold up the syntax score, so longer code waits for a pause. */
const DRAWN_AT_ONCE = 1500;

function ViewOf({ view, pair, settled, ...writing }: Omit<Props, 'firstView'> & { view: View }) {
  const drawn = pair[0].code.length + pair[1].code.length > DRAWN_AT_ONCE ? settled : pair;
  if (view === 'matches') return <Matches pair={drawn} />;
  if (view === 'runs') return <Runs pair={settled} />;
  if (view === 'vector') return <VectorStripes pair={settled} />;
  if (view === 'explanation' || view === 'masked')
    return <Explanations pair={pair} isMasked={view === 'masked'} {...writing} />;
  return <Pieces key={view} pair={drawn} view={view} />;
}

/** The code as each detector sees it. */
export function Strip({ firstView = 'tokens', ...props }: Props) {
  const [view, setView] = useState(firstView);
  return (
    <Tabs.Root className="card strip" value={view} onValueChange={(chosen) => setView(chosen as View)}>
      <Tabs.List aria-label="How detectors see the code">
        {VIEWS.map((id) => (
          <Tabs.Trigger key={id} value={id} className="quiet">
            {VIEW_TEXTS[id].name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value={view} className="stack">
        <p className="hint off-stage">{VIEW_TEXTS[view].about}</p>
        <ViewOf view={view} {...props} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

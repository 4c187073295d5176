import { Link, useSearchParams } from 'react-router';
import { VIEW_NAMES, VIEWS, type View } from '../../core/evaluation/choices.ts';
import { Screen } from '../../ui/Screen.tsx';
import { useAddress, withChange } from './address.ts';
import { BenchmarksView } from './BenchmarksView.tsx';
import { DetectorView } from './DetectorView.tsx';
import { AblationsView, TickedView, TimeView } from './views.tsx';
import './evaluate.css';

const PANES: Record<View, { question: string; Pane: () => React.ReactNode }> = {
  detector: { question: 'How good is this detector?', Pane: DetectorView },
  compare: { question: 'Which detector is better, and where?', Pane: TickedView },
  ablations: { question: 'What do masking, the prompt and fine-tuning change?', Pane: AblationsView },
  labels: { question: 'Which labels are likely to be wrong?', Pane: TickedView },
  time: { question: 'How long would all pairs take?', Pane: TimeView },
  benchmarks: { question: 'Do detectors carry over to other data?', Pane: BenchmarksView },
};

export function EvaluateScreen() {
  const [parameters] = useSearchParams();
  const [{ view }] = useAddress();
  const { question, Pane } = PANES[view];
  return (
    <Screen title="Evaluate" question={question}>
      <nav className="evaluate-views" aria-label="Views">
        {VIEWS.map((each) => (
          <Link
            key={each}
            to={`?${withChange(parameters, { view: each, pairs: undefined, on: undefined })}`}
            aria-current={each === view ? 'page' : undefined}
          >
            {VIEW_NAMES[each]}
          </Link>
        ))}
      </nav>
      <Pane key={view} />
    </Screen>
  );
}

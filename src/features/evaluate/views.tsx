import { Link } from 'react-router';
import { detectorEntry, readsExplanations, studyDetectors } from '../../core/detectors/registry.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { LlmNotice } from '../explain/LlmNotice.tsx';
import { studyPath } from '../study/paths.ts';
import { useDetector, useStudy } from '../study/use-study.ts';
import { useAddress } from './address.ts';
import { OutsideScores } from './OutsideScores.tsx';
import { ReportView } from './ReportView.tsx';
import { Setup } from './Setup.tsx';
import { Ticks } from './Ticks.tsx';
import { useAsked, useOutsideTools } from './use-report.ts';

/** Until the user ticks others: the study's detector, and two that need no model or LLM. */
export function useTicked(known: readonly { id: string }[]): string[] {
  const [address] = useAddress();
  const [detector] = useDetector();
  const amongKnown = (ids: readonly string[]) => [...new Set(ids)].filter((id) => known.some((each) => each.id === id));
  const ticked = amongKnown(address.with);
  return ticked.length > 0
    ? ticked
    : amongKnown([detector, 'syntax', address.view === 'labels' ? 'behaviour' : 'cclearner']);
}

function Ticked({ tools }: { tools: readonly { id: string; name: string }[] }) {
  const [{ view }, change] = useAddress();
  const detectors = studyDetectors(useStudy().settings.detectors);
  const ticked = useTicked([...detectors, ...tools]);
  const asked = useAsked(ticked);
  const own = ticked.filter((id) => detectors.some((detector) => detector.id === id));
  const needingLlm = [own.find(readsExplanations), own.find((id) => detectorEntry(id).needs.includes('judgements'))];
  return (
    <>
      <Ticks
        label="Detectors"
        options={[...detectors, ...tools]}
        ticked={ticked}
        onChange={(ids) => change({ with: ids })}
      />
      <Setup asked={asked} hasSlices={view === 'compare'}>
        <OutsideScores onAdded={(id) => change({ with: [...ticked, id] })} />
      </Setup>
      {needingLlm.map((id) => id && <LlmNotice key={id} detector={id} />)}
      <ReportView asked={asked} />
    </>
  );
}

export function TickedView() {
  return <Loaded query={useOutsideTools()}>{(tools) => <Ticked tools={tools} />}</Loaded>;
}

export function AblationsView() {
  const study = useStudy();
  const asked = useAsked([]);
  const explanations = studyPath(study.id, 'explanations');
  if (study.explainedCount === 0) {
    const action = (
      <Link className="button primary" to={explanations}>
        Explain the functions
      </Link>
    );
    return (
      <EmptyState title="Nothing is explained yet" actions={action}>
        Ablations change one thing at a time about the explanation detector, so they need explanations first.
      </EmptyState>
    );
  }
  return (
    <>
      <Setup asked={asked} hasSlices>
        <span className="hint">
          Add other prompts, other LLMs and repeated runs as variants in <Link to={explanations}>Explanations</Link>.
        </span>
      </Setup>
      <ReportView asked={asked} />
    </>
  );
}

export function TimeView() {
  return <ReportView asked={useAsked([])} busy="Timing this machine…" />;
}

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { detectorEntry, studyDetectors } from '../../core/detectors/registry.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { LlmNotice } from '../explain/LlmNotice.tsx';
import { studyPath } from './paths.ts';
import { useDetector, useStudy } from './use-study.ts';

export function DetectorPicker() {
  const [detector, choose] = useDetector();
  const detectors = studyDetectors(useStudy().settings.detectors);
  return (
    <label className="row" title={detectorEntry(detector).summary}>
      <span className="muted">Detector</span>
      <select aria-label="Detector" value={detector} onChange={(event) => choose(event.target.value)}>
        {detectors.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Shows its children once the chosen detector has what it needs, and until then says how to get it. */
export function WhenDetectorIsReady({ children }: { children: ReactNode }) {
  const study = useStudy();
  const [detector] = useDetector();
  const { needs, storedVariant } = detectorEntry(detector);
  if (study.explainedCount > 0 || storedVariant !== undefined || !needs.includes('explanations')) {
    return (
      <>
        <LlmNotice detector={detector} />
        {children}
      </>
    );
  }
  return (
    <EmptyState
      title="Nothing is explained yet"
      actions={
        <Link className="button primary" to={studyPath(study.id, 'explanations')}>
          Explain the functions
        </Link>
      }
    >
      This detector compares what an LLM says each function does. Have them explained first, or choose a detector that
      needs no LLM.
    </EmptyState>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { DetectorContext } from '../../../core/detectors/detector.ts';
import { placeOf } from '../../../core/detectors/subjects.ts';
import { syntaxDetector } from '../../../core/detectors/syntax/detector.ts';
import { labelsOf } from '../../../core/explore/labels.ts';
import { UNKNOWN } from '../../../core/explore/tiles.ts';
import { formatScore } from '../../../core/format.ts';
import { createJob } from '../../../core/job.ts';
import { reaches } from '../../../core/pairs/survey.ts';
import { fragmentView } from '../../../engine/fragment-view.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { SyntaxEvidence } from '../../compare/evidence/syntax/SyntaxEvidence.tsx';
import { FragmentCode } from '../../compare/FragmentCode.tsx';
import { TypeBadge } from '../../explore/lists/badges.tsx';
import { unlistedPair } from '../../explore/summary/coverage.ts';
import { useExploration } from '../../explore/use-exploration.ts';
import { frozen, scoreOf, typeOf } from './frozen.ts';

const { dataset, hasCode, marks, abstentions, detector } = frozen;

/** Syntax needs no grammar, model or network, so the report works out its evidence for any pair. */
async function syntaxEvidence(a: number, b: number) {
  const subjects = [a, b].map((index) => {
    const fragment = dataset.fragments[index];
    return { code: fragment.code, language: fragment.language, parts: placeOf(fragment, dataset).parts };
  });
  const job = createJob();
  const context = { template: dataset.template ?? [] } as unknown as DetectorContext;
  const evidence = await (await syntaxDetector.prepare(subjects, context, job)).evidence(0, 1, job);
  // Replaced names could shift a type, so the one that the list shows stands.
  const listed = typeOf(a, b);
  return listed ? { ...evidence, type: listed === 'none' ? undefined : listed } : evidence;
}

function MatchedCode({ a, b }: { a: number; b: number }) {
  const query = useQuery({ queryKey: ['evidence', a, b], queryFn: () => syntaxEvidence(a, b) });
  const pair = { a: fragmentView(dataset, a), b: fragmentView(dataset, b) };
  return <Loaded query={query}>{(evidence) => <SyntaxEvidence {...pair} evidence={evidence} />}</Loaded>;
}

const asClone = (isClone: boolean) => (isClone ? 'a clone' : 'not a clone');

function Verdict({ a, b }: { a: number; b: number }) {
  const { overview, threshold } = useExploration();
  const score = scoreOf(a, b);
  const { label, mark } = labelsOf(dataset, marks, { a: Uint32Array.of(a), b: Uint32Array.of(b) })(0);
  const absence = score === UNKNOWN ? unlistedPair(overview) : Number.isNaN(score) && 'No score';
  const standing = `${reaches(score, threshold) ? 'Reaches' : 'Under'} the threshold of ${formatScore(threshold)}.`;
  return (
    <header className="row">
      <h2>{absence || `Score ${formatScore(score)}`}</h2>
      {!absence && <TypeBadge type={typeOf(a, b)} score={score} />}
      <span className="muted">
        {absence ? (abstentions[detector][a] ?? abstentions[detector][b]) : standing}
        {label !== undefined && ` Labelled as ${asClone(label)}.`}
        {mark !== undefined && ` Marked as ${asClone(mark)}.`}
      </span>
    </header>
  );
}

function Facts({ index }: { index: number }) {
  const { title, place } = fragmentView(dataset, index);
  const { explanation } = dataset.fragments[index];
  if (hasCode && !explanation) return null;
  return (
    <div className="card">
      <h3>
        {title} <span className="hint">{place}</span>
      </h3>
      {explanation && <p>{explanation}</p>}
    </div>
  );
}

/** The pair or the one fragment that was picked. */
export function PairPanel() {
  const { previewed = [] } = useExploration();
  const [a, b] = previewed;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (previewed.length > 0) panel.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [previewed]);
  if (a === undefined) return <p className="hint on-screen">Pick a pair in the list or the matrix to see it here.</p>;
  return (
    <section ref={panel} className="stack report-pair" aria-label="Pair">
      {b !== undefined && <Verdict a={a} b={b} />}
      {hasCode &&
        (b === undefined ? <FragmentCode fragment={fragmentView(dataset, a)} /> : <MatchedCode a={a} b={b} />)}
      <div className="columns">
        {[...new Set(previewed)].map((index) => (
          <Facts key={index} index={index} />
        ))}
      </div>
    </section>
  );
}

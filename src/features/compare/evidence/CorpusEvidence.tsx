import { useMemo } from 'react';
import type { CorpusSide, CorpusEvidence as Evidence } from '../../../core/detectors/corpus/evidence.ts';
import { formatCount } from '../../../core/format.ts';
import type { FragmentView } from '../../../engine/fragment-view.ts';
import { FragmentCode } from '../FragmentCode.tsx';
import type { EvidenceProps } from './views.ts';

function Side({ fragment, side, setSize }: { fragment: FragmentView; side: CorpusSide; setSize: number }) {
  const highlights = useMemo(
    () => [
      ...side.boilerplate.map((region) => ({ ...region, className: 'corpus-boilerplate', title: 'Boilerplate' })),
      ...side.telling.map(({ holders, ...region }) => ({
        ...region,
        className: 'corpus-telling',
        title: `In ${formatCount(holders)} of ${formatCount(setSize)} fragments`,
      })),
    ],
    [side, setSize],
  );
  return <FragmentCode fragment={fragment} highlights={highlights} />;
}

export function CorpusEvidence({ a, b, evidence: { sides, setSize } }: EvidenceProps<Evidence>) {
  return (
    <>
      <p>
        <span className="corpus-telling">Marked:</span> the rarest phrases that both have.{' '}
        <span className="corpus-boilerplate">Grey:</span> boilerplate, which other fragments repeat or nothing calls.
        Two fragments also score high when they have the same neighbours.
      </p>
      <div className="columns">
        <Side fragment={a} side={sides[0]} setSize={setSize} />
        <Side fragment={b} side={sides[1]} setSize={setSize} />
      </div>
    </>
  );
}

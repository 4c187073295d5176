import { useMemo } from 'react';
import { formatPercent } from '../../../../core/format.ts';
import type { Emphasis } from '../../../../core/training/trees/emphasis.ts';
import type { FragmentView } from '../../../../engine/fragment-view.ts';
import { Departures } from '../../../training/Departures.tsx';
import { FragmentCode } from '../../FragmentCode.tsx';
import type { EvidenceProps } from '../views.ts';
import './learned.css';

const LEVELS = 3;

function Side({ fragment, shares, most }: { fragment: FragmentView; shares: Emphasis; most: number }) {
  const highlights = useMemo(() => {
    let next = 0;
    return fragment.code.split('\n').flatMap((line, at) => {
      const start = next + line.length - line.trimStart().length;
      const end = next + line.trimEnd().length;
      next += line.length + 1;
      const level = Math.round((LEVELS * shares[at]) / most);
      return level > 0 ? { start, end, className: `emphasis-${level}`, title: formatPercent(shares[at], 0) } : [];
    });
  }, [fragment, shares, most]);
  return <FragmentCode fragment={fragment} highlights={highlights} />;
}

type Props = EvidenceProps<readonly Emphasis[]>;

function EmphasisedLines({ a, b, evidence, detector, children }: Props & { detector: string; children: string }) {
  const most = evidence.flat().reduce((one, other) => Math.max(one, other));
  return (
    <>
      <p>
        <span className="emphasis-3">Marked:</span> {children}
      </p>
      <div className="columns">
        <Side fragment={a} shares={evidence[0]} most={most} />
        <Side fragment={b} shares={evidence[1]} most={most} />
      </div>
      <Departures detector={detector} />
    </>
  );
}

export function AstnnEvidence(props: Props) {
  return (
    <EmphasisedLines {...props} detector="astnn">
      the statements at which the two vectors differ. The stronger the colour, the more it lowers the score.
    </EmphasisedLines>
  );
}

export function InfercodeEvidence(props: Props) {
  return (
    <EmphasisedLines {...props} detector="infercode">
      the lines that each vector is made of. The stronger the colour, the more attention the network gave it.
    </EmphasisedLines>
  );
}

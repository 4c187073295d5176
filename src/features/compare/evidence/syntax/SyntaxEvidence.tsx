import { ChevronDown, ChevronUp } from 'lucide-react';
import { type KeyboardEvent, useCallback, useMemo, useState } from 'react';
import type { CloneType } from '../../../../core/detectors/detector.ts';
import type { SyntaxEvidence as Evidence } from '../../../../core/detectors/syntax/evidence.ts';
import { counted } from '../../../../core/format.ts';
import type { FragmentView } from '../../../../engine/fragment-view.ts';
import { FragmentCode } from '../../FragmentCode.tsx';
import type { EvidenceProps } from '../views.ts';
import { Edits, Replacements } from './Differences.tsx';
import { highlightsOn, type Mark, markAt, marksOf, type SideName, stepFrom } from './marks.ts';
import './syntax.css';

const MEANINGS: Partial<Record<CloneType, string>> = {
  T1: 'The same but for layout and comments.',
  T2: 'The same but for names, literals and type names.',
  VST3: 'Nearly the same, with a few statements moved, added, removed or changed.',
  ST3: 'Much the same, with statements moved, added, removed or changed.',
  MT3: 'Partly the same.',
};
const STEP_KEYS: Record<string, 1 | -1> = { n: 1, p: -1 };

interface Selection {
  readonly mark: Mark;
  /** The side that was clicked stays where it is. */
  readonly from?: SideName;
}

interface SideProps {
  side: SideName;
  fragment: FragmentView;
  evidence: Evidence;
  marks: readonly Mark[];
  selection?: Selection;
  onSelect(selection?: Selection): void;
}

function MarkedCode({ side, fragment, evidence, marks, selection, onSelect }: SideProps) {
  const highlights = useMemo(
    () => highlightsOn(side, marks, evidence, selection?.mark),
    [side, marks, evidence, selection],
  );
  const reveal = useMemo(() => {
    const region = selection?.from === side ? undefined : selection?.mark[side];
    return region && { ...region };
  }, [side, selection]);
  const onClickAt = useCallback(
    (offset: number) => {
      const mark = markAt(side, marks, offset);
      onSelect(mark && { mark, from: side });
    },
    [side, marks, onSelect],
  );
  return <FragmentCode fragment={fragment} highlights={highlights} reveal={reveal} onClickAt={onClickAt} />;
}

export function SyntaxEvidence({ a, b, evidence }: EvidenceProps<Evidence>) {
  const { blocks, edits } = useMemo(() => marksOf(evidence), [evidence]);
  const marks = useMemo(() => [...blocks, ...edits], [blocks, edits]);
  const [chosen, onSelect] = useState<Selection>();
  // A selection made in the pair before this one is void.
  const selection = chosen && marks.includes(chosen.mark) ? chosen : undefined;
  const position = selection ? blocks.indexOf(selection.mark) + 1 : 0;

  const step = (by: 1 | -1) => {
    const mark = stepFrom(blocks, selection?.mark, by);
    onSelect(mark && { mark });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!(event.key in STEP_KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    step(STEP_KEYS[event.key]);
  };

  return (
    <section className="stack syntax-evidence" aria-label="Matched code" onKeyDown={onKeyDown}>
      <div className="row spread">
        <p>
          <span className={evidence.type ? 'badge info' : 'badge'}>{evidence.type ?? 'No type'}</span>{' '}
          {(evidence.type && MEANINGS[evidence.type]) ??
            'Too little of the code that counts is shared for a clone of types 1 to 3.'}
        </p>
        <div className="row">
          <span className="hint" role="status">
            {position > 0 ? `Block ${position} of ${blocks.length}` : counted(blocks.length, 'matched block')}
          </span>
          <button
            type="button"
            className="small"
            aria-label="Previous block"
            aria-keyshortcuts="p"
            disabled={blocks.length === 0}
            onClick={() => step(-1)}
          >
            <ChevronUp /> <kbd>p</kbd>
          </button>
          <button
            type="button"
            className="small"
            aria-label="Next block"
            aria-keyshortcuts="n"
            disabled={blocks.length === 0}
            onClick={() => step(1)}
          >
            <ChevronDown /> <kbd>n</kbd>
          </button>
        </div>
      </div>
      <div className="columns">
        <MarkedCode side="a" fragment={a} {...{ evidence, marks, selection, onSelect }} />
        <MarkedCode side="b" fragment={b} {...{ evidence, marks, selection, onSelect }} />
      </div>
      <p className="row hint syntax-legend">
        <span className="syntax-block syntax-colour-0">Matched: one colour on both sides</span>
        <span className="syntax-changed">Changed</span>
        <span className="syntax-removed">Removed</span>
        <span className="syntax-added">Added</span>
        {evidence.template.a.length + evidence.template.b.length > 0 && (
          <span className="syntax-template">Template, not counted</span>
        )}
        {evidence.boilerplate.a.length + evidence.boilerplate.b.length > 0 && (
          <span className="syntax-boilerplate">
            Faint: imports, input and output helpers, macros and unused code count for little
          </span>
        )}
      </p>
      <div className="columns">
        <Replacements replacements={evidence.replacements} />
        <Edits
          edits={edits}
          codes={{ a: a.code, b: b.code }}
          current={selection?.mark}
          onSelect={(mark) => onSelect({ mark })}
        />
      </div>
    </section>
  );
}

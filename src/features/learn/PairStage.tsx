import { Columns2 } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { createStore, useStore } from 'zustand';
import { LANGUAGE_NAMES } from '../../core/code/language-ids.ts';
import { formatCount } from '../../core/format.ts';
import { LIMITS, type Step } from '../../core/lessons/lesson.ts';
import { CodeEditor } from '../../ui/code/CodeEditor.tsx';
import { CodePane } from '../../ui/code/CodePane.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { loadPasted, SIDES } from '../compare/use-pasted-pair.ts';
import { PairActions } from './own/PairActions.tsx';
import { AbsentDetectors, Scores } from './Scores.tsx';
import { Strip } from './strip/Strip.tsx';
import { Toolbar } from './Toolbar.tsx';
import { type Pair, useSettled } from './use-live.ts';

interface Props {
  step: Step;
  featured?: string;
  /** Keeps back all that would give away the answer to a question. */
  isVeiled: boolean;
  /** Stands under the editors. */
  children?: ReactNode;
}

/** The two editors' text, and the explanations by the exact code that each was written for. */
function useEditedPair({ pair: original }: Step) {
  const [editors] = useState(() => {
    const store = createStore(() => original.map(({ code }) => code));
    const editSide = (side: number) => (code: string) => {
      if (code !== store.getState()[side]) store.setState(store.getState().with(side, code), true);
    };
    return { store, edit: [editSide(0), editSide(1)] };
  });
  const codes = useStore(editors.store);
  const [written, setWritten] = useState(new Map<string, string>());
  const pair = useMemo(
    () =>
      codes.map((code, side) => {
        const stored = [original[side], ...original].find((snippet) => snippet.code === code)?.explanation;
        return { code, language: original[side].language, explanation: stored || written.get(code) };
      }) as Pair,
    [codes, original, written],
  );
  const explain = (code: string, text: string) => setWritten(new Map(written).set(code, text));
  return { pair, explain, written, ...editors };
}

function Findings({ pair, ...strip }: Omit<Parameters<typeof Strip>[0], 'settled'>) {
  const settled = useSettled(pair);
  return (
    <>
      <Scores pair={pair} settled={settled} />
      {/* The strip is far more to draw than the scores, and must not hold them up. */}
      <Strip pair={useDeferredValue(pair)} settled={settled} {...strip} />
    </>
  );
}

export function PairStage({ step, featured, isVeiled, children }: Props) {
  const navigate = useNavigate();
  const { pair, explain, written, store, edit } = useEditedPair(step);
  const isEdited = pair.map(({ code }, side) => code !== step.pair[side].code);
  const reset = () => {
    for (const { index } of SIDES) edit[index](step.pair[index].code);
  };
  const openInCompare = () => {
    loadPasted(pair);
    navigate('/compare');
  };
  const toolbar = (
    <Toolbar
      snippet={pair[1]}
      featured={featured}
      currentCode={() => store.getState()[1]}
      onChange={edit[1]}
      onReset={isEdited.includes(true) ? reset : undefined}
    />
  );
  return (
    <div className="stage">
      {/* Above the editors, the buttons stay under the pointer as the code grows. A question comes before them. */}
      {!children && toolbar}
      <div className="columns lesson-editors">
        {SIDES.map(({ index, label }) => {
          const { code, language } = pair[index];
          const heading = (
            <>
              <strong>{label}</strong>
              {isEdited[index] && <span className="badge info">Edited</span>}
              <span className="hint">{language && LANGUAGE_NAMES[language]}</span>
            </>
          );
          return (
            <CodePane key={label} heading={heading}>
              <CodeEditor {...{ label, code, language }} onChange={edit[index]} />
            </CodePane>
          );
        })}
      </div>
      {children && <div className="stack">{children}</div>}
      {!isVeiled && (
        <>
          {children && toolbar}
          {pair.some(({ code }) => code.length > LIMITS.code) ? (
            <Notice tone="warn">
              A lesson takes up to {formatCount(LIMITS.code)} characters a side. Open longer code in Compare.
            </Notice>
          ) : (
            <Findings pair={pair} firstView={step.view} written={written} onExplain={explain} />
          )}
          <footer className="row spread off-stage">
            <AbsentDetectors />
            <div className="row">
              <button type="button" onClick={openInCompare}>
                <Columns2 /> Open in Compare
              </button>
              <PairActions pair={pair} />
            </div>
          </footer>
        </>
      )}
    </div>
  );
}

import { useCallback, useDeferredValue } from 'react';
import { LANGUAGE_IDS, LANGUAGE_NAMES, type LanguageId } from '../../core/code/language-ids.ts';
import type { PastedCode } from '../../engine/compare.ts';
import { CodeEditor } from '../../ui/code/CodeEditor.tsx';
import { CodePane } from '../../ui/code/CodePane.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { PairActions } from '../learn/own/PairActions.tsx';
import { useLinkedPair } from '../learn/own/use-linked-pair.ts';
import { StudyProvider, useStudyRow } from '../study/StudyProvider.tsx';
import { useEngine } from '../study/use-engine.ts';
import { PairView } from './PairView.tsx';
import { editPasted, SIDES, usePastedPair } from './use-pasted-pair.ts';

/** The start of a function tells its language, and keeps a guess on every keystroke cheap. */
const GUESSED_FROM = 4000;

function PastedEditor({ side, pasted }: { side: (typeof SIDES)[number]; pasted: PastedCode }) {
  const opening = useDeferredValue(pasted.code.slice(0, GUESSED_FROM));
  const { data: guess } = useEngine(
    [null, 'language', opening],
    async (api) => (opening.trim() && (await api.compare.guessLanguage(opening))) || null,
    { watch: [], keepPrevious: true },
  );
  const onChange = useCallback((code: string) => editPasted(side.index, { code }), [side]);
  const heading = (
    <>
      <strong>{side.label}</strong>
      <select
        className="small"
        aria-label={`Language of ${side.label.toLowerCase()}`}
        value={pasted.language ?? ''}
        onChange={(event) => editPasted(side.index, { language: (event.target.value as LanguageId) || undefined })}
      >
        <option value="">{guess ? `${LANGUAGE_NAMES[guess]} (guessed)` : 'Guess the language'}</option>
        {LANGUAGE_IDS.map((id) => (
          <option key={id} value={id}>
            {LANGUAGE_NAMES[id]}
          </option>
        ))}
      </select>
    </>
  );
  return (
    <CodePane heading={heading}>
      <CodeEditor
        label={side.label}
        code={pasted.code}
        language={pasted.language ?? guess ?? undefined}
        onChange={onChange}
      />
    </CodePane>
  );
}

export function PasteScreen() {
  const { pair, studyId, isEdited, isComplete, compare } = usePastedPair();
  const linkError = useLinkedPair(pair, compare.mutate);
  const study = useStudyRow(studyId ?? null);
  const isCurrent = study.isSuccess && !isEdited;
  return (
    <Screen
      title="Compare"
      question="Are these two the same?"
      actions={<PairActions pair={isComplete ? pair : undefined} />}
    >
      <div className="columns paste-editors">
        {SIDES.map((side) => (
          <PastedEditor key={side.label} side={side} pasted={pair[side.index]} />
        ))}
      </div>
      <ErrorNotice error={linkError ?? compare.error} />
      {isCurrent ? (
        <StudyProvider key={study.data.contentVersion} studyId={study.data.id}>
          <PairView a="A" b="B" codeIsShown />
        </StudyProvider>
      ) : (
        <div className="row">
          <button
            type="button"
            className="primary"
            disabled={!isComplete || compare.isPending}
            onClick={() => compare.mutate()}
          >
            Compare
          </button>
          {!isComplete && <span className="hint">Paste a function on each side, or pick a pair in Explore.</span>}
        </div>
      )}
    </Screen>
  );
}

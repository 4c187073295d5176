import { memo, useCallback } from 'react';
import { LANGUAGE_IDS, LANGUAGE_NAMES, type LanguageId } from '../../../core/code/language-ids.ts';
import { formatCount } from '../../../core/format.ts';
import { ANSWERS, type Answer, LIMITS, VIEWS, type View } from '../../../core/lessons/lesson.ts';
import { CodeEditor } from '../../../ui/code/CodeEditor.tsx';
import { CodePane } from '../../../ui/code/CodePane.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { SIDES } from '../../compare/use-pasted-pair.ts';
import { answerName } from '../Question.tsx';
import { VIEW_TEXTS } from '../strip/view-texts.ts';
import { changeStep, type DraftSnippet, type DraftStep, isOutdated } from './use-own-lessons.ts';

function SnippetForm({
  step: { key, pair },
  side: { index, label },
}: {
  step: DraftStep;
  side: (typeof SIDES)[number];
}) {
  const { code, language, explanation = '' } = pair[index];
  const change = useCallback(
    (part: Partial<DraftSnippet>) =>
      changeStep(key, (step) => ({ pair: step.pair.with(index, { ...step.pair[index], ...part }) })),
    [key, index],
  );
  const onChange = useCallback((typed: string) => change({ code: typed }), [change]);
  const heading = (
    <>
      <strong>{label}</strong>
      <select
        className="small"
        aria-label={`Language of ${label.toLowerCase()}`}
        value={language ?? ''}
        onChange={({ target }) => change({ language: (target.value as LanguageId) || undefined })}
      >
        {LANGUAGE_IDS.map((id) => (
          <option key={id} value={id}>
            {LANGUAGE_NAMES[id]}
          </option>
        ))}
        <option value="">Another language</option>
      </select>
    </>
  );
  const confirm = (
    <button type="button" className="small" onClick={() => change({ explained: code })}>
      It still fits
    </button>
  );
  return (
    <div className="stack">
      <CodePane heading={heading}>
        <CodeEditor {...{ label, code, language, onChange }} />
      </CodePane>
      {code.length > LIMITS.code && (
        <Notice tone="bad">
          A lesson takes up to {formatCount(LIMITS.code)} characters a side. Shorten this code.
        </Notice>
      )}
      <Field label={`Explanation of ${label.at(-1)} (optional)`}>
        <input
          value={explanation}
          maxLength={LIMITS.notes}
          placeholder="The method returns …"
          onChange={({ target }) => change({ explanation: target.value, explained: code })}
        />
      </Field>
      {isOutdated(pair[index]) && (
        <Notice tone="warn" action={confirm}>
          The code has changed since this explanation was written, so it is left out of the lesson.
        </Notice>
      )}
    </div>
  );
}

export const StepForm = memo(({ step }: { step: DraftStep }) => {
  const change = (part: Partial<DraftStep>) => changeStep(step.key, () => part);
  return (
    <>
      <div className="step-fields">
        <Field label="Heading">
          <input
            value={step.title}
            maxLength={LIMITS.title}
            onChange={({ target }) => change({ title: target.value })}
          />
        </Field>
        <Field label="Ask for the type">
          <select
            value={step.answer ?? ''}
            onChange={({ target }) => change({ answer: (target.value as Answer) || undefined })}
          >
            <option value="">No question</option>
            {(Object.keys(ANSWERS) as Answer[]).map((answer) => (
              <option key={answer} value={answer}>
                Answer: {answerName(answer)}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Show first">
          <select value={step.view ?? VIEWS[0]} onChange={({ target }) => change({ view: target.value as View })}>
            {VIEWS.map((view) => (
              <option key={view} value={view}>
                {VIEW_TEXTS[view].name}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <Field label={step.answer ? 'Reason, shown after the answer' : 'Notes'}>
        <textarea
          rows={2}
          value={step.notes}
          maxLength={LIMITS.notes}
          onChange={({ target }) => change({ notes: target.value })}
        />
      </Field>
      <div className="columns lesson-editors">
        {SIDES.map((side) => (
          <SnippetForm key={side.label} step={step} side={side} />
        ))}
      </div>
    </>
  );
});

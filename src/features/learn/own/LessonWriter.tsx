import { useMutation } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Download, Play, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { counted } from '../../../core/format.ts';
import { LIMITS, lessonSchema } from '../../../core/lessons/lesson.ts';
import { LESSON_EXTENSION, lessonFile } from '../../../core/lessons/sharing.ts';
import { download } from '../../../ui/download.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Field } from '../../../ui/Field.tsx';
import { ErrorNotice, Notice } from '../../../ui/Notice.tsx';
import { Screen } from '../../../ui/Screen.tsx';
import { CopyLink } from './CopyLink.tsx';
import { linkTo } from './links.ts';
import { StepForm } from './StepForm.tsx';
import { addStep, type DraftStep, lessonOf, useDraft } from './use-own-lessons.ts';

export function LessonWriter() {
  const navigate = useNavigate();
  const draft = useDraft();
  const { title, steps } = draft;
  const [removed, setRemoved] = useState<{ at: number; steps: readonly DraftStep[] }>();
  const save = useMutation({
    mutationFn: async () => download(lessonFile(lessonOf(draft)), (title.trim() || 'Untitled') + LESSON_EXTENSION),
  });
  const swap = (at: number, other: number) =>
    useDraft.setState({ steps: steps.with(at, steps[other]).with(other, steps[at]) });
  const remove = (at: number, count: number) => {
    setRemoved({ at, steps: steps.slice(at, at + count) });
    useDraft.setState({ steps: steps.toSpliced(at, count) });
  };
  const isEmpty = steps.length === 0;
  const actions = (
    <>
      <button type="button" disabled={isEmpty} onClick={() => save.mutate()}>
        <Download /> Save as a file
      </button>
      <CopyLink
        disabled={isEmpty}
        makeLink={() => linkTo('/learn?shared=', lessonSchema, lessonOf(draft))}
        remedy="Save the lesson as a file, and hand that out."
      />
      <button type="button" className="primary" disabled={isEmpty} onClick={() => navigate('/learn?lesson=draft')}>
        <Play /> Try it
      </button>
    </>
  );
  const add = (
    <button
      type="button"
      className={isEmpty ? 'primary' : undefined}
      disabled={steps.length >= LIMITS.steps}
      onClick={() => addStep()}
    >
      <Plus /> Add a step
    </button>
  );
  const undo = removed && (
    <button
      type="button"
      className="small"
      onClick={() => {
        useDraft.setState({ steps: steps.toSpliced(removed.at, 0, ...removed.steps) });
        setRemoved(undefined);
      }}
    >
      Undo
    </button>
  );
  return (
    <Screen title="Write a lesson" question="It is kept in this browser as you type." actions={actions}>
      <ErrorNotice error={save.error} />
      <Field label="Title">
        <input
          value={title}
          maxLength={LIMITS.title}
          onChange={({ target }) => useDraft.setState({ title: target.value })}
        />
      </Field>
      {steps.map((step, at) => (
        <section key={step.key} className="card stack" aria-label={`Step ${at + 1}`}>
          <header className="row spread">
            <h2>Step {at + 1}</h2>
            <div className="row pager">
              <button
                type="button"
                className="small quiet"
                aria-label="Move up"
                disabled={at === 0}
                onClick={() => swap(at, at - 1)}
              >
                <ArrowUp />
              </button>
              <button
                type="button"
                className="small quiet"
                aria-label="Move down"
                disabled={at === steps.length - 1}
                onClick={() => swap(at, at + 1)}
              >
                <ArrowDown />
              </button>
              <button type="button" className="small quiet" onClick={() => remove(at, 1)}>
                <Trash2 /> Remove
              </button>
            </div>
          </header>
          <StepForm step={step} />
        </section>
      ))}
      {isEmpty ? (
        <EmptyState title="No steps yet" actions={add}>
          A step is a pair of functions with your notes, or a question about it. “Add to my lesson” in Compare brings a
          pair here too.
        </EmptyState>
      ) : (
        <div className="row spread">
          {add}
          <button type="button" className="quiet" onClick={() => remove(0, steps.length)}>
            <Trash2 /> Remove all steps
          </button>
        </div>
      )}
      {removed && (
        <div className="undo-bar">
          <Notice action={undo}>Removed {counted(removed.steps.length, 'step')}.</Notice>
        </div>
      )}
    </Screen>
  );
}

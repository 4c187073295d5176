import { ArrowLeft, ChevronLeft, ChevronRight, Minimize, Presentation } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Link } from 'react-router';
import type { LabStep } from '../../core/lessons/course.ts';
import type { Answer, Step } from '../../core/lessons/lesson.ts';
import { Busy } from '../../ui/Busy.tsx';
import { PairStage } from './PairStage.tsx';
import { Question } from './Question.tsx';
import { usePresenter } from './use-presenter.ts';

const LABS = {
  threshold: lazy(async () => ({ default: (await import('./labs/ThresholdLab.tsx')).ThresholdLab })),
  training: lazy(async () => ({ default: (await import('./labs/TrainingLab.tsx')).TrainingLab })),
};

export interface Slide {
  /** The title of the lesson that it is part of. */
  readonly lesson: string;
  readonly step: Step | LabStep;
  readonly featured?: string;
}

interface Props {
  slides: readonly Slide[];
  position: number;
  onMove(position: number): void;
  /** Changes where the slides' code does, which starts the editors afresh. */
  variant?: string;
  back: { to: string; label: string };
  controls?: ReactNode;
}

const answerOf = ({ step }: Slide) => ('lab' in step ? undefined : step.answer);

export function Player({ slides, position, onMove, variant, back, controls }: Props) {
  const [given, setGiven] = useState<Record<number, Answer>>({});
  const turn = (by: number) => slides[position + by] && onMove(position + by);
  const [isPresenting, togglePresenting] = usePresenter(turn);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each slide starts at its top.
  useEffect(() => void document.querySelector('main')?.scrollTo(0, 0), [position]);

  const { lesson, step, featured } = slides[position];
  const answer = answerOf(slides[position]);
  const presentLabel = isPresenting ? 'Leave' : 'Present';
  const Lab = 'lab' in step && LABS[step.lab];
  const answered = Object.entries(given);
  const rightCount = answered.filter(([at, choice]) => answerOf(slides[Number(at)]) === choice).length;
  return (
    <div className="screen lesson">
      <title>{`${lesson} · Clonescope`}</title>
      <header className="row spread">
        <div className="row">
          <Link className="button quiet small off-stage" to={back.to}>
            <ArrowLeft /> {back.label}
          </Link>
          <strong className="lesson-name">{lesson}</strong>
        </div>
        <div className="row">
          {controls}
          <nav className="row pager" aria-label="Steps">
            <button
              type="button"
              className="small"
              aria-label="Previous step"
              disabled={position === 0}
              onClick={() => turn(-1)}
            >
              <ChevronLeft />
            </button>
            <span className="hint">
              {position + 1} of {slides.length}
            </span>
            <button
              type="button"
              className="small"
              aria-label="Next step"
              disabled={position === slides.length - 1}
              onClick={() => turn(1)}
            >
              Next <ChevronRight />
            </button>
          </nav>
          <button type="button" className="small" aria-label={presentLabel} onClick={togglePresenting}>
            {isPresenting ? <Minimize /> : <Presentation />} <span className="present-label">{presentLabel}</span>
          </button>
        </div>
      </header>
      <div className="lesson-text">
        <div className="row spread">
          <h1>{step.title || `Step ${position + 1}`}</h1>
          {answer && answered.length > 0 && (
            <span className="row">
              <span className="badge info">
                {rightCount} of {answered.length} right
              </span>
              <button type="button" className="small quiet" onClick={() => setGiven({})}>
                Clear answers
              </button>
            </span>
          )}
        </div>
        {!answer && <p>{step.notes}</p>}
      </div>
      <Suspense fallback={<Busy />}>{Lab && <Lab />}</Suspense>
      {!('lab' in step) && (
        <PairStage
          key={`${position} ${variant}`}
          step={step}
          featured={featured}
          isVeiled={answer !== undefined && !given[position]}
        >
          {answer && (
            <Question
              answer={answer}
              reason={step.notes}
              given={given[position]}
              onAnswer={(choice) => setGiven({ ...given, [position]: choice })}
            />
          )}
        </PairStage>
      )}
    </div>
  );
}

import { useMemo } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { LANGUAGE_NAMES } from '../../core/code/language-ids.ts';
import { COURSE, stepsIn } from '../../core/lessons/course.ts';
import type { Lesson } from '../../core/lessons/lesson.ts';
import { TRANSFORM_LANGUAGES } from '../../core/transform/catalogue.ts';
import { EditCopyButton } from './own/EditCopyButton.tsx';
import { Player } from './Player.tsx';

const ALL_LESSONS = { to: '/learn', label: 'Lessons' };

/** The step that the address names, counted from 0, and a way to change parts of the address. */
function useAddress() {
  const [parameters, setParameters] = useSearchParams();
  const change = (parts: Record<string, string>) => setParameters({ ...Object.fromEntries(parameters), ...parts });
  return { parameters, change, step: Math.max(0, (Number.parseInt(parameters.get('step') ?? '', 10) || 1) - 1) };
}

/** The built-in lessons, as one run of steps. */
export function CoursePlayer() {
  const { parameters, change, step } = useAddress();
  const language = TRANSFORM_LANGUAGES.find((id) => id === parameters.get('language')) ?? TRANSFORM_LANGUAGES[0];
  const slides = useMemo(
    () =>
      COURSE.flatMap((chapter) =>
        stepsIn(chapter, language).map((each, place) => ({
          lesson: chapter.type ? `Type ${chapter.type[1]}: ${chapter.title}` : chapter.title,
          step: each,
          featured: chapter.type,
          id: chapter.id,
          place,
        })),
      ),
    [language],
  );
  const position = slides.findLastIndex(({ id, place }) => id === parameters.get('lesson') && place <= step);
  if (position < 0) return <Navigate to="/learn" replace />;
  const languages = !('lab' in slides[position].step) && (
    <select
      className="small"
      aria-label="Language"
      value={language}
      onChange={({ target }) => change({ language: target.value })}
    >
      {TRANSFORM_LANGUAGES.map((id) => (
        <option key={id} value={id}>
          {LANGUAGE_NAMES[id]}
        </option>
      ))}
    </select>
  );
  return (
    <Player
      {...{ slides, position }}
      onMove={(to) => change({ lesson: slides[to].id, step: String(slides[to].place + 1) })}
      variant={language}
      back={ALL_LESSONS}
      controls={languages}
    />
  );
}

/** A teacher's lesson. `isDraft` where it is the one that is being written here. */
export function OwnPlayer({ lesson, isDraft }: { lesson: Lesson; isDraft?: boolean }) {
  const { change, step } = useAddress();
  return (
    <Player
      slides={lesson.steps.map((each) => ({ lesson: lesson.title || 'Untitled lesson', step: each }))}
      position={Math.min(step, lesson.steps.length - 1)}
      onMove={(to) => change({ step: String(to + 1) })}
      back={isDraft ? { to: '/learn?write', label: 'Edit' } : ALL_LESSONS}
      controls={!isDraft && <EditCopyButton lesson={lesson} />}
    />
  );
}

import { useMemo } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { lessonSchema } from '../../core/lessons/lesson.ts';
import { Contents } from './Contents.tsx';
import { LessonWriter } from './own/LessonWriter.tsx';
import { useLinked } from './own/links.ts';
import { lessonOf, useDraft, useOpenedFile } from './own/use-own-lessons.ts';
import { CoursePlayer, OwnPlayer } from './players.tsx';
import './learn.css';

function DraftPlayer() {
  const draft = useDraft();
  const lesson = useMemo(() => lessonOf(draft), [draft]);
  return lesson.steps.length > 0 ? <OwnPlayer lesson={lesson} isDraft /> : <Navigate to="/learn?write" replace />;
}

export function LearnScreen() {
  const [parameters] = useSearchParams();
  const linked = useLinked(lessonSchema, 'shared');
  const opened = useOpenedFile(({ lesson }) => lesson);
  const wanted = parameters.get('lesson');
  if (linked.value) return <OwnPlayer key={parameters.get('shared')} lesson={linked.value} />;
  if (parameters.has('write')) return <LessonWriter />;
  if (wanted === 'draft') return <DraftPlayer />;
  if (wanted === 'file' && opened) return <OwnPlayer lesson={opened} />;
  return wanted ? <CoursePlayer /> : <Contents error={linked.error} />;
}

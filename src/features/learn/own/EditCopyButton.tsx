import { PenLine } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { addLesson } from './use-own-lessons.ts';

export function EditCopyButton({ lesson }: { lesson: Lesson }) {
  const navigate = useNavigate();
  const edit = () => {
    addLesson(lesson);
    navigate('/learn?write');
  };
  return (
    <button
      type="button"
      className="small off-stage"
      title="Adds these steps to the lesson that you are writing"
      onClick={edit}
    >
      <PenLine /> Edit a copy
    </button>
  );
}

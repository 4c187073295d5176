import { GraduationCap } from 'lucide-react';
import { useNavigate } from 'react-router';
import { pairSchema, type Snippet } from '../../../core/lessons/lesson.ts';
import { CopyLink } from './CopyLink.tsx';
import { linkTo } from './links.ts';
import { addStep } from './use-own-lessons.ts';

/** Ways to pass a pair on. They are disabled until there is one. */
export function PairActions({ pair }: { pair?: readonly Snippet[] }) {
  const navigate = useNavigate();
  const add = () => {
    addStep(pair);
    navigate('/learn?write');
  };
  return (
    <>
      <button type="button" disabled={!pair} onClick={add}>
        <GraduationCap /> Add to my lesson
      </button>
      <CopyLink
        disabled={!pair}
        makeLink={() => linkTo('/compare?pair=', pairSchema, pair)}
        remedy="Export the study from Studies, and send that file."
      />
    </>
  );
}

import { useMutation } from '@tanstack/react-query';
import { BrainCircuit, CircleHelp, type LucideIcon, PenLine, Play, ScanSearch, SlidersHorizontal } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { counted } from '../../core/format.ts';
import { COURSE } from '../../core/lessons/course.ts';
import { readLessonFile } from '../../core/lessons/sharing.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { OfflineCard } from '../settings/OfflineCard.tsx';
import { useDraft, useOpenedFile } from './own/use-own-lessons.ts';

const ICONS: Record<string, LucideIcon> = {
  'look-alikes': ScanSearch,
  threshold: SlidersHorizontal,
  training: BrainCircuit,
  quiz: CircleHelp,
};

function OwnLessons() {
  const navigate = useNavigate();
  const stepCount = useDraft(({ steps }) => steps.length);
  const open = useMutation({
    async mutationFn(file: File) {
      useOpenedFile.setState({ lesson: await readLessonFile(file) });
      navigate('/learn?lesson=file');
    },
  });
  return (
    <section className="card stack">
      <h2>Your own lesson</h2>
      <p className="muted">
        Make one from your own pairs, notes and questions, and hand it out as a link or a file. No server sees it.
      </p>
      <div className="row">
        <Link className="button" to="/learn?write">
          <PenLine /> {stepCount > 0 ? `Go on writing (${counted(stepCount, 'step')})` : 'Write a lesson'}
        </Link>
        <FileButton label="Open a lesson file" accept=".json" onFiles={([{ blob }]) => open.mutate(blob)} />
      </div>
      <ErrorNotice error={open.error} />
    </section>
  );
}

export function Contents({ error }: { error?: unknown }) {
  const start = (
    <Link className="button primary" to={`/learn?lesson=${COURSE[0].id}`}>
      <Play /> Start from the beginning
    </Link>
  );
  return (
    <Screen
      title="Learn"
      question="What are clone types? Short lessons on live editors, with no key needed."
      actions={start}
    >
      <ErrorNotice error={error} />
      <ol className="chapters">
        {COURSE.map(({ id, type, title, summary, steps }) => {
          const Icon = ICONS[id];
          return (
            <li key={id}>
              <Link className="card" to={`/learn?lesson=${id}`}>
                <span className="chapter-mark">{type ?? <Icon />}</span>
                <h2>{title}</h2>
                <p className="muted">{summary}</p>
                <span className="hint">{counted(steps.length, id === 'quiz' ? 'question' : 'step')}</span>
              </Link>
            </li>
          );
        })}
      </ol>
      <OwnLessons />
      <OfflineCard />
      <p className="hint">The examples and their stored explanations are model-written.</p>
    </Screen>
  );
}

import { Link } from 'react-router';
import { STUDY_EXTENSION } from '../../storage/study-file/name.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useEngine, useEngineAction } from '../study/use-engine.ts';
import { SampleButton } from './SampleButton.tsx';
import { StudyCard } from './StudyCard.tsx';
import './studies.css';

function Deleted({ id, name }: { id: string; name: string }) {
  const undo = useEngineAction((api) => api.library.undoRemoval(id));
  const button = (
    <button type="button" className="small" disabled={undo.isPending} onClick={() => undo.mutate()}>
      Undo
    </button>
  );
  return (
    <>
      <Notice action={button}>Deleted “{name}”. You can undo that for a minute, while this tab stays open.</Notice>
      <ErrorNotice error={undo.error} />
    </>
  );
}

function NoStudies() {
  const actions = (
    <>
      <SampleButton />
      <Link className="button" to="/">
        Add your own code
      </Link>
    </>
  );
  return (
    <EmptyState title="No studies yet" actions={actions}>
      Code that you paste or drop becomes a study, and is kept here with its explanations and results.
    </EmptyState>
  );
}

export function StudiesScreen() {
  const studies = useEngine([null, 'studies'], (api) => api.study.list(), { watch: ['library', 'data'] });
  const { data: deleted } = useEngine([null, 'undoable'], (api) => api.library.undoable(), { watch: ['library'] });
  const importFile = useEngineAction((api, file: File) => api.library.importFile({ path: file.name, blob: file }));
  return (
    <Screen
      title="Studies"
      question="Kept in this browser only. Save a study to a file to back it up or hand it on."
      actions={
        <FileButton
          label="Import a study file"
          accept={STUDY_EXTENSION}
          disabled={importFile.isPending}
          onFiles={([{ blob }]) => importFile.mutate(blob)}
        />
      }
    >
      <ErrorNotice error={importFile.error} />
      {deleted?.map((study) => (
        <Deleted key={study.id} {...study} />
      ))}
      <Loaded query={studies}>
        {(rows) =>
          rows.length === 0 ? (
            <NoStudies />
          ) : (
            <ul className="stack study-list" aria-label="Studies">
              {rows.map((study) => (
                <StudyCard key={study.id} study={study} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Screen>
  );
}

import { Play } from 'lucide-react';
import { useNavigate } from 'react-router';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngineAction } from '../study/use-engine.ts';

export function SampleButton() {
  const navigate = useNavigate();
  const open = useEngineAction((api) => {
    // The screen loads while the engine works. If it fails to, the route says so.
    import('../explore/ExploreScreen.tsx').catch(() => {});
    return api.library.openSample();
  });
  const onClick = () => open.mutate(undefined, { onSuccess: (studyId) => navigate(studyPath(studyId, 'explore')) });
  return (
    <>
      <button type="button" className="primary" disabled={open.isPending} onClick={onClick}>
        <Play /> Open the sample
      </button>
      <ErrorNotice error={open.error} />
    </>
  );
}

import { useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { studyPath } from '../study/paths.ts';
import { useEngine } from '../study/use-engine.ts';

/** `#/open?study=week-3.clonescope`. Other parameters, such as `detector`, go on to Explore. */
export function OpenByUrl() {
  const { study = '', ...view } = Object.fromEntries(useSearchParams()[0]);
  // The file may have changed, or its study been deleted, since the link was last followed.
  const [openedAt] = useState(Date.now);
  const opening = useEngine([null, 'by url', study, openedAt], (api) => api.library.openUrl(study, location.href), {
    watch: [],
  });
  return (
    <Screen title="Open a study" question={study}>
      <Loaded query={opening} label="Fetching the study…">
        {(studyId) => <Navigate to={studyPath(studyId, 'explore', view)} replace />}
      </Loaded>
    </Screen>
  );
}

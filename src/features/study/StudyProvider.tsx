import { type ReactNode, useEffect, useMemo } from 'react';
import { Link, Outlet, useParams } from 'react-router';
import { messageOf } from '../../core/fault.ts';
import { Busy } from '../../ui/Busy.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { ImportSummary } from '../import/ImportSummary.tsx';
import { useEngine } from './use-engine.ts';
import { StudyContext, useLastStudy } from './use-study.ts';

export function useStudyRow(studyId: string | null) {
  return useEngine([studyId, 'row'], (api) => api.study.row(studyId as string), {
    watch: ['data', 'detectors', 'view', 'library'],
    enabled: studyId !== null,
  });
}

export function StudyProvider({ studyId, children }: { studyId: string; children: ReactNode }) {
  const row = useStudyRow(studyId);
  const summary = useEngine([studyId, 'summary'], (api) => api.study.summary(studyId), { also: ['library'] });
  const study = useMemo(() => row.data && summary.data && { ...row.data, ...summary.data }, [row.data, summary.data]);
  const error = row.error ?? summary.error;
  if (study && !error) return <StudyContext value={study}>{children}</StudyContext>;
  return (
    <div className="screen">
      {error ? (
        <EmptyState
          title="The study did not open"
          actions={
            <Link className="button" to="/">
              Go to Home
            </Link>
          }
        >
          {messageOf(error)}
        </EmptyState>
      ) : (
        <Busy label="Opening the study…" />
      )}
    </div>
  );
}

export function StudyRoute() {
  const studyId = useParams().studyId as string;
  useEffect(() => void useLastStudy.setState({ id: studyId }), [studyId]);
  return (
    <StudyProvider key={studyId} studyId={studyId}>
      <ImportSummary studyId={studyId} />
      <Outlet />
    </StudyProvider>
  );
}

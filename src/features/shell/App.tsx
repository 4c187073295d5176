import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { HashRouter, useLocation } from 'react-router';
import { useStore } from 'zustand';
import { messageOf } from '../../core/fault.ts';
import { engineFailed } from '../../engine/client.ts';
import { Notice } from '../../ui/Notice.tsx';
import '../../ui/theme.ts';
import { queryClient } from '../study/use-engine.ts';
import { JobTray } from './JobTray.tsx';
import { Rail } from './Rail.tsx';
import { AppRoutes } from './routes.tsx';
import './shell.css';

function Broken({ error }: Pick<FallbackProps, 'error'>) {
  const reload = (
    <button type="button" className="small" onClick={() => location.reload()}>
      Reload
    </button>
  );
  return (
    <div className="screen">
      <Notice tone="bad" action={reload}>
        This screen could not be shown: {messageOf(error)} Check the connection and reload. Your studies are kept.
      </Notice>
    </div>
  );
}

function Main() {
  const { pathname } = useLocation();
  const failed = useStore(engineFailed);
  return (
    <main>
      <ErrorBoundary FallbackComponent={Broken} resetKeys={[pathname]}>
        <Suspense>{failed ? <Broken error="a part of the app did not load." /> : <AppRoutes />}</Suspense>
      </ErrorBoundary>
    </main>
  );
}

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <HashRouter>
        <div className="shell">
          <Rail />
          <Main />
          <JobTray />
        </div>
      </HashRouter>
    </QueryClientProvider>
  );
}

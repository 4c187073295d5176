import { QueryClientProvider } from '@tanstack/react-query';
import { useLayoutEffect, useRef } from 'react';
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
  const main = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each screen starts at its top.
  useLayoutEffect(() => void main.current?.scrollTo(0, 0), [pathname]);
  return (
    <main ref={main}>
      <ErrorBoundary FallbackComponent={Broken} resetKeys={[pathname]}>
        {failed ? <Broken error="a part of the app did not load." /> : <AppRoutes />}
      </ErrorBoundary>
    </main>
  );
}

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      {/* Controls show what the address holds. In a transition, they would spring back until it has ended. */}
      <HashRouter useTransitions={false}>
        <div className="shell">
          <Rail />
          <Main />
          <JobTray />
        </div>
      </HashRouter>
    </QueryClientProvider>
  );
}

import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router';
import '../../../ui/theme.css';
import { showTheme, useTheme } from '../../../ui/theme.ts';
import { queryClient } from '../../study/use-engine.ts';
import { Report } from './Report.tsx';

// Paper is white, and canvases must be drawn again before the browser takes its picture.
addEventListener('beforeprint', () => {
  const onScreen = useTheme.getState();
  flushSync(() => showTheme('light'));
  addEventListener('afterprint', () => showTheme(onScreen), { once: true });
});

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <HashRouter useTransitions={false}>
      <Report />
    </HashRouter>
  </QueryClientProvider>,
);

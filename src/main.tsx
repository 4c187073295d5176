import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { App } from './features/shell/App.tsx';
import { keepStorageOnceUsed } from './features/studies/keep-storage.ts';
import { startOffline } from './offline/start.ts';
import { Notice } from './ui/Notice.tsx';

const onPlainHttp = (
  <main className="screen">
    <Notice tone="bad">
      This page came over plain HTTP, where browsers withhold what Clonescope needs to keep a study. Open it over HTTPS
      or on localhost.
    </Notice>
  </main>
);

keepStorageOnceUsed();

void startOffline(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>{isSecureContext ? <App /> : onPlainHttp}</StrictMode>,
  ),
);

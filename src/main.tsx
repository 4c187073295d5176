import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { App } from './features/shell/App.tsx';
import { keepStorageOnceUsed } from './features/studies/keep-storage.ts';
import { startOffline } from './offline/start.ts';

keepStorageOnceUsed();

void startOffline(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);

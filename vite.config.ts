import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { contentSecurityPolicy } from './scripts/content-security-policy.ts';
import { reportPage } from './scripts/report-page.ts';
import { serviceWorker } from './scripts/service-worker.ts';
import { bundledScripts } from './src/cli/behaviour/bundle.ts';
import isolation from './src/offline/isolation.json' with { type: 'json' };

// web-tree-sitter holds an `eval` that no grammar reaches, and that the content security policy would refuse.
const rolldownOptions = { checks: { eval: false, bundlerTimings: false } };

export default defineConfig({
  base: './',
  plugins: [react(), bundledScripts(), contentSecurityPolicy(), reportPage(), serviceWorker()],
  worker: { plugins: () => [bundledScripts()], format: 'es', rolldownOptions },
  // WASM threads need cross-origin isolation.
  server: { headers: isolation },
  // On Vite's usual port, the service worker would answer for every other project that is previewed there.
  preview: { headers: isolation, port: manifest.config.port },
  build: { target: 'es2023', reportCompressedSize: false, chunkSizeWarningLimit: 5000, rolldownOptions },
});

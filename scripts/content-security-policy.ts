import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { FRAME_SCRIPT } from '../src/engine/behaviour/frame-script.ts';
import { GATE_NAME } from '../src/engine/gate/name.ts';
import { confineWorkers } from './confine-workers.ts';

const FIRST_SCRIPT = `(${confineWorkers})(${JSON.stringify(GATE_NAME)});`;

export const hashOf = (script: string) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** No other host is named: the one worker that may reach them is the gate, which keeps the log. */
const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' ${hashOf(FIRST_SCRIPT)} ${hashOf(FRAME_SCRIPT)}`,
  "worker-src 'self' blob:",
  "connect-src 'self' blob: data:",
  "img-src 'self' blob: data:",
  // CodeMirror writes its style sheets into the page.
  "style-src 'self' 'unsafe-inline'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Writes the policy into the built page, so that it holds on any static host. */
export function contentSecurityPolicy(): Plugin {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    '<meta name="referrer" content="no-referrer" />',
    `<script>${FIRST_SCRIPT}</script>`,
  ];
  return {
    name: 'content-security-policy',
    apply: 'build',
    // The charset must stay in the first kilobyte, and the policy must come before all that it governs.
    transformIndexHtml: (html) => html.replace(/<meta charset[^>]*>/, (charset) => [charset, ...head].join('\n    ')),
  };
}

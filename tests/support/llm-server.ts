import { createHash, X509Certificate } from 'node:crypto';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from 'selfsigned';
import { MOCK_PROVIDERS, MODELS } from './llm-providers.ts';

/** A certificate for HTTP/2, and the Chromium flag that trusts this one and no other. */
export async function testCertificate() {
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' });
  return {
    key,
    cert,
    flag: `--ignore-certificate-errors-spki-list=${createHash('sha256').update(publicKey).digest('base64')}`,
  };
}

/** Tells functions apart by the first number in their code. */
export const numberIn = (question) => Number(/\d+/.exec(question)?.[0]);
const mockExplanation = (question) => `The method returns 'x' plus ${numberIn(question)}.`;

/**
 * A mock LLM server: HTTP/2 with a `certificate`, and the wire format of `provider`, else of the host asked for.
 * `server.reply({ question, count, underWay })` decides each reply, and may be async. It gives `{ text, ending }`,
 * or `{ status, body, headers }`, or `{ drop: true }`, or nothing for the usual answer.
 */
export async function startLlmServer({ provider, key, certificate, cors = true, reply = () => {} } = {}) {
  let underWay = 0;

  async function respond(mock, request, body) {
    const url = new URL(request.url, 'http://mock');
    const path = url.pathname.startsWith(mock.base) ? url.pathname.slice(mock.base.length) : '';
    const refuse = (status, message) => ({ status, body: mock.error(status, message) });
    const lacking = mock.lacks?.(request.headers);
    if (lacking) return refuse(400, `${lacking}: header is required`);
    const given = mock.keyOf(request.headers) ?? '';
    if (key && given !== key && !(mock.listsForAnyone && path === '/models')) {
      const [status, error] = mock.badKey(given);
      return { status, body: error };
    }
    if (path === '/models') return { body: mock.models(url.searchParams) };
    const route = mock.path.exec(path);
    if (!route || request.method !== 'POST') return { status: 404, body: '404 page not found' };
    const parsed = mock.schema.safeParse(JSON.parse(body));
    if (!parsed.success) return refuse(400, parsed.error.message);
    const { model, question } = mock.read(parsed.data, route);
    if (!MODELS.includes(model)) return refuse(404, `model '${model}' not found`);

    const count = server.questions.push(question);
    server.peak = Math.max(server.peak, ++underWay);
    const decided = (await server.reply({ question, count, underWay })) ?? {};
    underWay--;
    return { body: mock.answer(decided.text ?? mockExplanation(question), decided.ending), ...decided };
  }

  async function handle(request, response) {
    const { method, url, headers, httpVersion } = request;
    const host = headers[':authority'] ?? headers.host;
    const mock =
      MOCK_PROVIDERS[provider] ??
      Object.values(MOCK_PROVIDERS).find((known) => known.host === host) ??
      MOCK_PROVIDERS.compatible;
    if (cors) response.setHeader('access-control-allow-origin', '*');
    if (method === 'OPTIONS') {
      const allowed = mock.allowedHeaders ?? headers['access-control-request-headers'] ?? '';
      return void response.writeHead(204, { 'access-control-allow-headers': allowed }).end();
    }
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    server.requests.push({ host, method, url, headers, body, httpVersion });
    const result = await respond(mock, request, body);
    if (result.drop) return void response.destroy();
    response.writeHead(result.status ?? 200, { 'content-type': 'application/json', ...result.headers });
    response.end(typeof result.body === 'string' ? result.body : JSON.stringify(result.body));
  }

  const listener = certificate
    ? createSecureServer({ key: certificate.key, cert: certificate.cert }, handle)
    : createServer(handle);
  const sockets = new Set();
  listener.on('connection', (socket) => sockets.add(socket));
  await new Promise((listening) => listener.listen(0, '127.0.0.1', listening));
  const { port } = listener.address();
  const server = {
    port,
    url: `${certificate ? 'https' : 'http'}://127.0.0.1:${port}/v1`,
    reply,
    requests: [],
    /** The last turn of each valid question. */
    questions: [],
    peak: 0,
    close() {
      for (const socket of sockets) socket.destroy();
      listener.close();
    },
  };
  return server;
}

export const after = (ms) => () => sleep(ms);

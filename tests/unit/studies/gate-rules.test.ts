import { expect, test } from 'vitest';
import { mayFollowRedirects } from '../../../src/engine/gate/rules.ts';

const request = (init) => new Request('https://hub.test/model.onnx', init);

test('a bare download follows redirects, unless nothing may leave', () => {
  for (const init of [{}, { method: 'HEAD' }, { headers: { range: 'bytes=5-' } }]) {
    expect(mayFollowRedirects(request(init), false)).toBe(true);
    expect(mayFollowRedirects(request(init), true)).toBe(false);
  }
});

test.each([{ method: 'POST', body: 'code' }, { headers: { 'x-api-key': 'key' } }, { redirect: 'error' }])(
  'a request with %j follows none',
  (init) => expect(mayFollowRedirects(request(init), false)).toBe(false),
);

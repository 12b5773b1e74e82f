import { encoderFor } from './formats';

it('escapes hidden characters in NDJSON, and loses none', async () => {
  const name = '\x9b\u2028\u202e\u3164\u{e0041}';
  const encoder = await encoderFor('seats', 'ndjson', [{ name: 'name', kind: 'text' }], {});
  const line = encoder.take([[name]]);
  expect(line).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(line)).toEqual({ name });
});

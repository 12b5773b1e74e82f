import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const ADA = '{"name":"Adä"}';
const send = (raw, type = 'application/json') =>
  server.call('POST', '/v1/players', { raw, headers: type ? { 'content-type': type } : {} });
const invalid = (code, path) =>
  problem(400, 'invalid-request', { problems: [{ code, path, message: expect.any(String) }] });

describe('a body', () => {
  it.each([
    ['with a charset', ADA, 'Application/JSON; charset=utf-8'],
    ['labelled as a form, as by curl -d', ADA, 'application/x-www-form-urlencoded'],
    ['labelled as text, as by fetch', ADA, 'text/plain;charset=UTF-8'],
    ['with no label', ADA, null],
    ['with a byte order mark and CRLF', `\uFEFF${ADA}\r\n`, undefined],
    ['in UTF-16LE', Buffer.from(`\uFEFF${ADA}`, 'utf16le'), undefined],
    ['in UTF-16BE', Buffer.from(`\uFEFF${ADA}`, 'utf16le').swap16(), undefined],
    ['of exactly 1 MB', ADA.padEnd(2 ** 20 - 1), undefined],
  ])('is read as JSON %s', async (_how, raw, type) => {
    expect(await send(raw, type)).toMatchObject({ status: 201, body: { name: 'Adä' } });
  });

  it.each([
    ['cut short', '{"name":', 'malformed-json', ''],
    ['a real form', 'name=Ada', 'malformed-json', ''],
    ['Latin-1', Buffer.from(ADA, 'latin1'), 'malformed-json', ''],
    ...['[]', 'null', '7', '"Ada"'].map((raw) => [raw, raw, 'not-an-object', '']),
    ['empty', '', 'missing-field', 'name'],
    ['holding NUL', '{"name":"a\\u0000"}', 'invalid-text', 'name'],
    ['holding a lone surrogate deep down', '{"a":[1,{"b":"\\ud800"}]}', 'invalid-text', 'a.1.b'],
    ['holding a lone surrogate in a key', '{"a":{"\\udc00":1}}', 'invalid-text', 'a.\uFFFD'],
    ['holding an infinite number', '{"a":[1e999]}', 'invalid-value', 'a.0'],
    ['holding __proto__', '{"a":{"__proto__":{}}}', 'forbidden-key', 'a.__proto__'],
    ['nested 400,000 deep', `{"a":${'['.repeat(4e5)}${']'.repeat(4e5)}}`, 'too-deep', `a${'.0'.repeat(31)}`],
  ])('is refused when it is %s', async (_what, raw, code, path) => {
    expect(await send(raw)).toMatchObject(invalid(code, path));
  });

  it.each(['application/xml', 'multipart/form-data; boundary=x', 'json'])('is refused as %s', async (type) => {
    expect(await send(ADA, type)).toMatchObject(invalid('unsupported-content-type', ''));
  });

  it.each(['colour', 'constructor', 'toString', 'hasOwnProperty', ''])('may not have the field %j', async (field) => {
    expect(await send(JSON.stringify({ name: 'Ada', [field]: 1 }))).toMatchObject(invalid('unknown-field', field));
  });

  it('gets a short answer however much is wrong with it', async () => {
    const fields = Array.from({ length: 2000 }, (_, i) => [String(i).padEnd(400, 'x'), 1]);
    const { body, text } = await send(JSON.stringify(Object.fromEntries(fields)));
    expect(body.problems).toHaveLength(20);
    expect(text.length).toBeLessThan(20_000);
  });

  it('may be empty where a route takes no fields, and may have none there', async () => {
    const path = `/v1/players/${(await server.player()).id}/token`;
    const post = (raw) =>
      server.call('POST', path, { token: ADMIN_TOKEN, raw, headers: { 'content-type': 'application/json' } });
    for (const raw of [undefined, '', '\n', '{}']) expect((await post(raw)).status).toBe(200);
    expect(await post('{"force":true}')).toMatchObject(invalid('unknown-field', 'force'));
  });
});

describe('a query', () => {
  it.each([
    ['/v1/players?nmae=Ada', 'unknown-field', 'nmae'],
    ['/v1/keys?role=admin', 'unknown-field', 'role'],
    ['/%761/keys?role=admin', 'unknown-field', 'role'],
    ['/v1/players?constructor=1', 'unknown-field', 'constructor'],
    ['/v1/players?__proto__=1', 'forbidden-key', '__proto__'],
    ['/v1/players?name=a&name=b', 'repeated-parameter', 'name'],
    ['/v1/players?limit=1&limit=1', 'repeated-parameter', 'limit'],
    ['/v1/players?after=7', 'invalid-value', 'after'],
    ['/v1/players?name=%00', 'invalid-text', 'name'],
    ['/v1/players?name=%ED%A0%80', 'malformed-url', ''],
    ['/v1/players?name=100%', 'malformed-url', ''],
    ['/v1/players/%zz', 'malformed-url', ''],
  ])('is refused in %s', async (url, code, path) => {
    expect(await server.call('GET', url, { token: ADMIN_TOKEN })).toMatchObject(invalid(code, path));
  });

  it('is ignored outside /v1', async () => {
    expect(await server.get('/health/live?probe=1')).toEqual({ status: 'ok' });
  });
});

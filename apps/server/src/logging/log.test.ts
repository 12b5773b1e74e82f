import { Log } from './log';

function logged(format, use: (log: Log) => void): string {
  let text = '';
  use(new Log({ level: 'info', format }, (line) => (text += line)));
  return text;
}

it("writes one JSON line from what Nest passes, and leaves out Nest's start-up and lower levels", () => {
  const text = logged('json', (log) => {
    log.log('Mapped a route', 'RouterExplorer');
    log.debug('GET / 200', 'Http');
    log.error('It failed', 'Error: no\n    at here', { requestId: 'r1' }, 'Http');
  });
  expect(JSON.parse(text)).toEqual({
    level: 'error',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    pid: process.pid,
    hostname: expect.any(String),
    context: 'Http',
    msg: 'It failed',
    stack: 'Error: no\n    at here',
    requestId: 'r1',
  });
});

it.each([
  ['postgres://ada:Secret@db/games', 'postgres://ada:***@db/games'],
  ['postgres://db/games?password=Secret&a=b', 'postgres://db/games?password=***&a=b'],
  [`Bearer ofk_${'Secret'.repeat(7)}.`, 'Bearer ofk_***.'],
  ['not Secret-admin-token!', 'not ***!'],
  ['invalid input syntax for type uuid: "a "Secret"\nname"', 'invalid input syntax for type uuid: ***'],
  ['value "Secret" is out of range for type integer', 'value *** is out of range for type integer'],
  [`Unexpected token 'S', "Secret" is not valid JSON`, 'Unexpected token *** is not valid JSON'],
  ['relation "events" does not exist', 'relation "events" does not exist'],
])('logs an error that says %j as %j, without its properties', (message, safe) => {
  const text = logged('json', (log) => {
    log.hide('Secret-admin-token');
    log.error(Object.assign(new Error(message), { parameters: ['Secret'] }));
  });
  expect(JSON.parse(text).msg).toBe(`Error: ${safe}`);
  expect(text).not.toContain('Secret');
});

it.each(['json', 'text'])('lets no text forge an entry or drive a terminal in %s', (format) => {
  const forged = 'a\n12:00:00 error: b\r\u001b[2J\u009b\u2028';
  const text = logged(format, (log) => log.warn(forged, forged, { field: forged }, 'Http'));
  expect(text.split('\n').filter((line) => /^\S/.test(line))).toHaveLength(1);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u2028]/u);
});

it('is short for a person', () => {
  const text = logged('text', (log) => {
    log.log('Stopping on SIGINT.', 'Server');
    log.warn('It failed', { requestId: 'r1' }, 'Http');
  });
  expect(text).toMatch(/^[\d:]{8} Stopping on SIGINT\.\n[\d:]{8} warn: It failed requestId=r1\n$/);
});

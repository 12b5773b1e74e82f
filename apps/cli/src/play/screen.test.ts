import { Screen } from './screen';

function written(isTTY, env, write) {
  let text = '';
  const stream = { isTTY, write: (more) => (text += more) };
  write(new Screen({ text: 'default', error: 'red' }, stream, stream, env));
  return text;
}

it('uses colour only at a terminal that wants it', () => {
  const error = (screen) => screen.error('One.\n  Two.');
  expect(written(true, {}, error)).toBe('\x1b[31merror: One. Two.\x1b[39m\n');
  expect(written(true, { NO_COLOR: '1' }, error)).toBe('error: One. Two.\n');
  expect(written(false, {}, error)).toBe('error: One. Two.\n');
});

it('escapes control characters and line breaks in text', () => {
  const print = (screen) => screen.print([['\x1b]0;a\x07\n', { text: '\x9b2J', colour: 'green' }]]);
  expect(written(true, {}, print)).toBe('\\u001b]0;a\\u0007\\u000a\x1b[32m\\u009b2J\x1b[39m\n');
});

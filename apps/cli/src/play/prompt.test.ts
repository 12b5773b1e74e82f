import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { Prompt } from './prompt';

const [UP, LEFT, CTRL_C, CTRL_D] = ['\x1b[A', '\x1b[D', '\x03', '\x04'];

function open(history = []) {
  const [input, output, interrupts] = [new PassThrough(), new PassThrough({ encoding: 'utf8' }), []];
  const complete = (before) => (before.length === 0 ? ['play', 'pass'] : ['d3']);
  const onInterrupt = (isBusy) => interrupts.push(isBusy);
  const prompt = new Prompt({ input, output, interactive: true, history, complete, onInterrupt });
  const press = async (...keys) => {
    for (const key of keys) await setImmediate(input.write(key));
  };
  return { prompt, press, output, interrupts };
}

it('prints above a line that is being typed, and keeps its text and cursor', async () => {
  const { prompt, press, output } = open();
  const line = prompt.read('> ');
  await press(...'play 3', LEFT);
  output.read();
  prompt.above(() => output.write('White plays c3.\n'));
  const drawn = output.read();
  expect(drawn.startsWith('\x1b[1G\x1b[0JWhite')).toBe(true);
  expect(stripVTControlCharacters(drawn)).toBe('White plays c3.\n> play 3');
  await press('d', '\r');
  expect(await line).toBe('play d3');
});

it('completes, remembers, and keeps lines that are typed ahead', async () => {
  const history = ['show'];
  const { prompt, press } = open(history);
  await press(UP, '\r', ...'pl\t\t\r');
  expect([await prompt.read('> '), await prompt.read('> ')]).toEqual(['show', 'play d3 ']);
  expect(history).toEqual(['play d3 ', 'show']);
});

it('clears the line on Ctrl-C, reports one on an empty line or during a command, and ends on Ctrl-D', async () => {
  const { prompt, press, interrupts } = open();
  await press(CTRL_C);
  const line = prompt.read('> ');
  await press(...'resign', LEFT, CTRL_C, CTRL_C, CTRL_D);
  expect(await line).toBeNull();
  expect(interrupts).toEqual([true, false]);
});

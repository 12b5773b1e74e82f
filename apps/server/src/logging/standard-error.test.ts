import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { FROM_SOURCE } from '../../../../test/server';

const LINES = 5000;
const PROGRAM = `
  const { standardError } = require(${JSON.stringify(require.resolve('./standard-error'))});
  process.stderr.on('error', () => {});
  (async () => {
    for (let line = 0; line < ${LINES}; line++) {
      standardError.write('x'.repeat(999) + '\\n');
      await new Promise(setImmediate);
    }
    process.stdout.write(String(standardError.droppedLines));
  })();`;

it.each([
  ['stalls', () => undefined],
  ['has gone', (reader) => reader.destroy()],
])('drops lines, goes on and exits when its reader %s', async (_how, treat) => {
  const child = spawn(process.execPath, [...FROM_SOURCE.execArgv, '--eval', PROGRAM]);
  treat(child.stderr);
  const [dropped, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  child.stderr.destroy();
  expect(code).toBe(0);
  expect(Number(dropped)).toBeGreaterThan(LINES / 2);
});

import { Writable } from 'node:stream';
import { sendEventStream } from './event-stream';

function source(count) {
  const taken = { count: 0 };
  async function* messages(signal) {
    while (!signal.aborted && taken.count < count) yield { id: ++taken.count, json: JSON.stringify({ text: 'a\nb' }) };
  }
  return { taken, messages };
}

it('waits for a slow reader, and gives it everything', async () => {
  let text = '';
  const write = (chunk, _encoding, done) => {
    text += chunk;
    setTimeout(done, 1);
  };
  const reader = new Writable({ highWaterMark: 1, write });
  await sendEventStream(reader, source(2).messages, {});
  expect(text).toBe(': heartbeat\n\nid: 1\ndata: {"text":"a\\nb"}\n\nid: 2\ndata: {"text":"a\\nb"}\n\n');
  expect(reader.writableFinished).toBe(true);
});

it.each([
  ['in mid-stream', Infinity],
  ['at the end', 1],
])('drops a reader that stalls %s, having buffered little for it', async (_where, count) => {
  const { taken, messages } = source(count);
  const reader = new Writable({ highWaterMark: 100, write: () => undefined });
  await sendEventStream(reader, messages, { stallMs: 10 });
  expect([reader.destroyed, reader.writableFinished]).toEqual([true, false]);
  expect(taken.count).toBeLessThan(6);
});

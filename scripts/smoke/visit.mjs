// What the smoke test does with a running server.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_GAME = ['f5', 'd6', 'c5', 'f6', 'e7', 'f4', 'g5', 'e6', 'e3'];
const PATIENCE_MS = 60_000;

/** A request that must succeed. It gives JSON parsed, and anything else as text. */
export function clientOf(url) {
  return async (method, path, token, body) => {
    const response = await fetch(url + path, {
      method,
      headers: {
        accept: path.startsWith('/v1') ? 'application/json' : 'text/html, */*',
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${response.status} ${text}`);
    return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
  };
}

export async function loadPage(request, path) {
  const scripts = [...(await request('GET', path)).matchAll(/<script[^>]* src=["']\.?([^"']+)/g)];
  assert.notEqual(scripts.length, 0, `${path} names no script`);
  for (const [, script] of scripts) assert.doesNotMatch(await request('GET', script), /^\s*<!doctype/i, script);
}

export async function findBuiltIns(request) {
  const names = (await request('GET', '/v1/variants')).variants.map(({ name }) => name);
  for (const name of ['standard', 'anti', 'santorini']) assert.ok(names.includes(name), `${name} is not in ${names}`);
}

export async function playGame(request) {
  const black = await request('POST', '/v1/players', undefined, { name: 'Ada' });
  const white = await request('POST', '/v1/players', undefined, { name: 'Bo' });
  const created = await request('POST', '/v1/games', black.token, { seat: 'black' });
  const game = `/v1/games/${created.state.id}`;
  let { state } = await request('POST', `${game}/join`, white.token, {});
  for (const move of SHORTEST_GAME) {
    ({ state } = await request('POST', `${game}/play`, { black, white }[state.turn].token, { move }));
  }
  assert.deepEqual([state.result?.winners, state.result?.score], [['black'], { black: 13, white: 0 }]);
}

export async function awaitBot(request, variant) {
  const { token } = await request('POST', '/v1/players', undefined, { name: 'Cy' });
  const created = await request('POST', '/v1/games', token, { variant, seat: 'white' });
  const game = `/v1/games/${created.state.id}`;
  await request('POST', `${game}/bots`, token, { bot: 'greedy' });
  const deadline = Date.now() + PATIENCE_MS;
  while ((await request('GET', game)).turn !== 'white') {
    assert.ok(Date.now() < deadline, 'the bot did not move');
    await sleep(100);
  }
}

import { once } from 'node:events';
import { request } from 'node:http';
import { OutflankClient } from '@outflank/client';
import { RATE_LIMITS, RATES } from '../../apps/server/src/rate-limits/rates';
import { twoPlayers, until, WIPE_OUT } from '../games';
import { call, type CallOptions, problem } from '../server';
import { openSocket } from '../socket';
import { type Site, startSite } from './behind-nginx';

const SCARCE = { burst: 3, perMinute: 0.01 };
const rateLimits = {
  ...RATE_LIMITS,
  rates: { ...RATES, pictures: { ...RATES.pictures, ...SCARCE } },
  followsPerAddress: 3,
};

let site: Site, seats;
beforeAll(async () => {
  site = await startSite({ rateLimits, corsOrigins: [] });
  seats = await twoPlayers(site.nodes[0]);
});
afterAll(() => site.stop());

const get = (path: string, options?: CallOptions) => call('GET', site.url + path, options);
const play = ({ id }, ply: number, headers = {}) =>
  call('POST', `${site.url}/v1/games/${id}/play`, {
    token: seats[ply % 2 ? 'white' : 'black'].token,
    body: { move: WIPE_OUT[ply] },
    headers,
  });

async function statusFrom(localAddress: string, path: string, headers = {}): Promise<number> {
  const [response] = await once(request(site.url + path, { localAddress, headers, agent: false }).end(), 'response');
  return response.resume().statusCode;
}

describe('the shipped nginx.conf', () => {
  it.each([0, 1])("sends a game's commands, reads and stream to node %i alone", async (node) => {
    const game = await site.gameOn(node, seats);
    const reached = await site.nodesDuring(async () => {
      const stream = await fetch(`${site.url}/v1/games/${game.id}/stream`);
      for (const ply of WIPE_OUT.keys()) expect((await play(game, ply)).status).toBe(200);
      expect((await stream.text()).match(/^id: /gm)).toHaveLength(14);
      for (const rest of ['', '?ply=1', '/events']) expect((await get(`/v1/games/${game.id}${rest}`)).status).toBe(200);
      await get(`/embed/${game.id}/plies`);
    });
    expect(reached).toEqual(Array(14).fill(node));
  });

  it.each([0, 1])("carries a socket's commands and follows to its game's node, %i", async (node) => {
    const { id } = await site.gameOn(node, seats);
    const reached = await site.nodesDuring(async () => {
      const black = await openSocket(site, { query: `?game=${id}`, token: seats.black.token });
      // As a page does it, whose origin the node compares with the Host header.
      const white = await openSocket(site, { query: `?game=${id}`, origin: site.url });
      await white.authenticate(seats.white.token);
      const follow = await white.follow(id, { after: 4 });
      const answered = [];
      for (const [ply, move] of WIPE_OUT.entries())
        answered.push(...(await (ply % 2 ? white : black).command('play', id, { move })).events);
      await follow.ended();
      expect(follow.events()).toEqual(answered);
      await Promise.all([black.close(), white.close()]);
    });
    expect(reached).toEqual([node, node]);
  });

  it('spreads sockets that name no game', async () => {
    const reached = await site.nodesDuring(async () => {
      for (let count = 0; count < 4; count++) await (await openSocket(site)).close();
    });
    expect(reached.toSorted()).toEqual([0, 0, 1, 1]);
  });

  it("passes a node's compression on", async () => {
    const game = await site.gameOn(0, seats);
    await site.nodes[0].play(game, seats, WIPE_OUT);
    const read = (encoding: string) =>
      get(`/v1/games/${game.id}/events?include=state`, { headers: { 'accept-encoding': encoding } });
    const [packed, plain] = [await read('gzip'), await read('identity')];
    expect([packed, plain].map(({ headers }) => headers['content-encoding'])).toEqual(['gzip', undefined]);
    expect(packed.body.events).toHaveLength(14);
    expect(packed.body).toEqual(plain.body);
  });

  it('spreads other requests, over connections that it keeps open', async () => {
    const arrivals = await site.arrivalsDuring(async () => {
      for (let count = 0; count < 20; count++) expect((await get('/v1/games')).status).toBe(200);
    });
    expect(arrivals.filter(({ node }) => node === 0)).toHaveLength(10);
    // At most one from each worker to each node.
    expect(new Set(arrivals.map(({ request }) => request.socket)).size).toBeLessThanOrEqual(4);
  });

  it("passes a node's refusals as they are, and hides the metrics", async () => {
    const game = await site.gameOn(0, seats);
    expect(await get('/v1/games/none')).toMatchObject(problem(404, 'not-found'));
    expect(await call('POST', `${site.url}/v1/games/${game.id}/pass`)).toMatchObject(problem(401, 'unauthenticated'));
    await expect(openSocket(site, { token: 'unknown' })).rejects.toMatchObject(problem(401, 'unauthenticated'));
    expect(await site.nodesDuring(async () => expect((await get('/metrics')).status).toBe(404))).toEqual([]);
  });

  it("counts rates by the client's address, which the client cannot choose", async () => {
    const path = `/v1/games/${(await site.gameOn(0, seats)).id}/board.svg`;
    const statuses = [];
    for (const last of [1, 2, 3, 4])
      statuses.push(await statusFrom('127.0.0.2', path, { 'x-forwarded-for': `203.0.113.${last}` }));
    expect([...statuses, await statusFrom('127.0.0.3', path)]).toEqual([200, 200, 200, 429, 200]);
  });

  it("counts a socket's follows by the client's address too", async () => {
    const { id } = await site.gameOn(0, seats);
    const statuses = [];
    const sockets = [];
    for (const [index, last] of [2, 2, 2, 2, 3].entries()) {
      const headers = { 'x-forwarded-for': `203.0.113.${index}` };
      const socket = await openSocket(site, { query: `?game=${id}`, localAddress: `127.0.0.${last}`, headers });
      statuses.push((await socket.request({ type: 'follow', gameId: id })).problem?.status ?? 200);
      sockets.push(socket);
    }
    await Promise.all(sockets.map((socket) => socket.close()));
    expect(statuses).toEqual([200, 200, 200, 429, 200]);
  });

  it('takes a game to the other node while its own has lost Postgres, but repeats no command without a key', async () => {
    const game = await site.gameOn(1, seats);
    site.link.setDown(true);
    try {
      const keyless = await site.nodesDuring(async () =>
        expect(await play(game, 0)).toMatchObject(problem(503, 'unavailable')),
      );
      expect(keyless).toEqual([1]);
      // The second try goes to each node in turn.
      const twice = async (send) => [await send(), await send()].toSorted((a, b) => a.status - b.status);
      const oneAnswered = [{ status: 200 }, problem(503, 'unavailable')];
      expect(await twice(() => play(game, 0, { 'idempotency-key': 'first' }))).toMatchObject(oneAnswered);
      expect(await twice(() => get(`/v1/games/${game.id}/events`))).toMatchObject(oneAnswered);
    } finally {
      site.link.setDown(false);
    }
    await until(async () => (await site.nodes[1].call('GET', '/health/ready')).status === 200);
    expect((await get(`/v1/games/${game.id}`)).body).toMatchObject({ version: 5, ply: 1 });
  });

  // Last, since the node stays down.
  it("sends a stopped node's games to the other, where the SDK's socket resumes", async () => {
    const game = await site.gameOn(1, seats);
    const { games } = new OutflankClient({ url: site.url, token: seats.black.token, transport: 'socket' });
    const versions = [];
    let following: Promise<void>;
    const follow = async () => {
      for await (const { version } of games.follow(game.id)) versions.push(version);
    };
    const first = await site.nodesDuring(() => {
      following = follow();
      return until(() => versions.length === 4);
    });
    expect(first).toEqual([1]);

    const bare = await openSocket(site, { query: `?game=${game.id}` });
    await site.nodes[1].close();
    expect(await bare.closed).toMatchObject({ code: 1001 });
    for (const [ply, move] of WIPE_OUT.entries()) {
      const { state } = ply % 2 ? (await play(game, ply)).body : await games.play(game.id, move);
      expect(state.ply).toBe(ply + 1);
    }
    await following;
    expect(versions).toEqual(Array.from({ length: 14 }, (_, index) => index + 1));
    for (const path of ['/v1/games', '/v1/games']) expect((await get(path)).status).toBe(200);
  });
});

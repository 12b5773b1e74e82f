// Spectators on real sockets, following real games to their end.
const { execSync } = require('node:child_process');
const { once } = require('node:events');
const { get } = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { Follower } = require('./follower');
const { median, sum, timed, times } = require('./measurements');
const { clientOf } = require('./players');
const { randomGame } = require('./random-games');
const { ADMIN, requireOpenFiles, withServer } = require('./harness');

const [GAMES, SEATS, WAVES, STALLERS] = [100, 50, 5, 10];
/** The server waits 10 s for a reader whose connection is full. */
const STALL_MS = 13_000;
const HALF_TIME = 30;

class Spectator extends Follower {
  constructor(url) {
    super();
    this.url = url;
  }

  /** Resolves once it is answered. Then `closed` tells whether the stream came to its proper end. */
  connect() {
    return new Promise((resolve, reject) => {
      const headers = { 'last-event-id': this.version, connection: 'keep-alive' };
      get(this.url, { agent: false, headers }, (response) => {
        if (response.statusCode !== 200) return reject(new Error(`A spectator got ${response.statusCode}.`));
        this.response = response.on('error', () => undefined);
        this.closed = new Promise((done) => response.once('close', () => done(response.complete)));
        resolve(this);
      }).on('error', reject);
    });
  }

  read() {
    let rest = '';
    this.response.setEncoding('latin1').on('data', (text) => {
      const messages = (rest + text).split('\n\n');
      rest = messages.pop();
      for (const message of messages) if (message.startsWith('id: ')) this.see(parseInt(message.slice(4, 12)));
    });
    return this;
  }

  async follow() {
    // A full queue of connections resets some. A browser tries again too.
    const again = (error) => (error.code === 'ECONNRESET' ? this.connect() : Promise.reject(error));
    return (await this.connect().catch(again)).read();
  }

  async faultsOnceClosed(lastVersion) {
    await this.closed;
    return this.faults(lastVersion);
  }
}

/** One player holds both seats. */
async function openGame({ address, call, token }, body = {}) {
  const path = `/v1/games/${(await call('POST', '/v1/games', token, { ...body, seat: 'black' })).state.id}`;
  const game = {
    state: (await call('POST', `${path}/join`, token, {})).state,
    spectator: () => new Spectator(`${address}${path}/stream?include=state`),
    async play(move = game.state.legalMoves[0] ?? 'pass') {
      const [action, sent] = move === 'pass' ? ['pass', {}] : ['play', { move }];
      game.state = (await call('POST', `${path}/${action}`, token, sent)).state;
    },
  };
  return game;
}

async function memoryOf({ child }) {
  const resident = Number(execSync(`ps -o rss= -p ${child.pid}`)) / 1024;
  child.kill('SIGUSR2');
  return { resident, live: Number(await once(child.stdio[3], 'data')) / 1024 };
}

/** The time of each move of a player who has no spectators, for as long as `crowd` takes. */
async function movesBeside(server, crowd) {
  let [game, over] = [await openGame(server), false];
  const taken = [];
  const keepPlaying = async () => {
    for (; !over; await sleep(20)) {
      if (!game.state.turn) game = await openGame(server);
      taken.push(1000 * (await timed(game.play)));
    }
  };
  await Promise.all([crowd().finally(() => (over = true)), keepPlaying()]);
  return taken;
}

/** All arrive at once in mid-game, as after a restart, then follow to the end. A fifth reconnect on the way. */
async function wave(server, number) {
  const games = await Promise.all(times(GAMES, () => openGame(server)));
  const moves = times(GAMES, (index) => randomGame(number * GAMES + index));
  const play = (from, to) =>
    Promise.all(
      games.map(async (game, index) => {
        for (const move of moves[index].slice(from, to)) await game.play(move);
      }),
    );
  await play(0, HALF_TIME);

  const crowds = games.map((game) => times(SEATS, game.spectator));
  const everyone = times(SEATS, (seat) => crowds.map((crowd) => crowd[seat])).flat();
  let arriving;
  const beside = await movesBeside(server, async () => {
    arriving = await timed(() => Promise.all(everyone.map((spectator) => spectator.follow())));
  });
  await play(HALF_TIME, HALF_TIME + 5);
  const reconnect = async (spectator) => {
    spectator.response.destroy();
    if (!(await spectator.closed)) await spectator.follow();
  };
  await Promise.all(everyone.slice(0, everyone.length / 5).map(reconnect));
  const memory = await memoryOf(server);

  const before = sum(everyone.map(({ version }) => version));
  const seconds = await timed(() => Promise.all([play(HALF_TIME + 5), ...everyone.map(({ closed }) => closed)]));
  const faults = await Promise.all(
    crowds.flatMap((all, at) => all.map((one) => one.faultsOnceClosed(games[at].state.version))),
  );
  const rate = (sum(everyone.map(({ version }) => version)) - before) / seconds;
  return { arriving, beside, ...memory, rate, faults: sum(faults) };
}

/** Each state repeats its game's rules, so these make a stream that is several times what a socket can hold. */
async function bulkyGame(server) {
  const size = { 'board-size': { rows: 16, columns: 16 } };
  await server.call('PUT', '/v1/variants/bulky', ADMIN, {
    extends: 'standard',
    rules: size,
    options: ['opening-list'],
  });
  const [move] = (await server.call('POST', '/v1/preview', undefined, { variant: 'bulky' })).state.legalMoves;
  const rules = { 'opening-list': { lines: times(9000, () => move) } };
  return openGame(server, { variant: 'bulky', rules });
}

/** Plays a game with stalled spectators and one that reads. Returns a way to check what happened to them. */
async function stall(server) {
  const game = await bulkyGame(server);
  const reader = await game.spectator().follow();
  const stallers = await Promise.all(times(STALLERS, () => game.spectator().connect()));
  while (game.state.turn) await game.play();
  const stallOver = sleep(STALL_MS);
  return async () => {
    await stallOver;
    const ends = await Promise.all(stallers.map((staller) => staller.read().closed));
    const dropped = stallers.filter((_, index) => !ends[index]);
    await Promise.all(dropped.map((staller) => staller.follow()));
    const faults = await Promise.all([reader, ...stallers].map((one) => one.faultsOnceClosed(game.state.version)));
    return { dropped: dropped.length, faults: sum(faults) };
  };
}

async function measure({ newDatabase }) {
  requireOpenFiles(GAMES * SEATS);
  return withServer(await newDatabase('spectators'), async (address, child) => {
    const call = clientOf(address);
    const server = {
      address,
      child,
      call,
      token: (await call('POST', '/v1/players', undefined, { name: 'Ada' })).token,
    };
    const afterStalling = await stall(server);
    const waves = [];
    while (waves.length < WAVES) waves.push(await wave(server, waves.length));
    const stalled = await afterStalling();

    const each = (name) => waves.flatMap((one) => one[name]);
    const live = each('live');
    console.log(`Live MB in each wave: ${live.map(Math.round).join(', ')}`);
    return [
      { measure: 'Spectators: events missed or repeated', value: sum(each('faults')) + stalled.faults, atMost: 0 },
      { measure: `Spectators: stalled ones dropped, of ${STALLERS}`, value: stalled.dropped, atLeast: STALLERS },
      // The first waves fill the caches.
      { measure: "Spectators: the fifth wave's live memory / the third's", value: live[4] / live[2], atMost: 1.15 },
      { measure: 'Spectators: live MB with 5,000', value: live[4] },
      { measure: 'Spectators: the most resident MB', value: Math.max(...each('resident')) },
      { measure: 'Spectators: events delivered a second', value: median(each('rate')) },
      { measure: 'Spectators: seconds for 5,000 to arrive', value: median(each('arriving')) },
      { measure: "Spectators: a player's median move meanwhile, ms", value: median(each('beside')) },
      { measure: 'Spectators: the slowest such move, ms', value: Math.max(...each('beside')) },
    ];
  });
}

module.exports = { measure };

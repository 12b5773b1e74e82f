// Two players who play one game after another. Each has a socket, on which they follow the game with whole states.
const { randomUUID } = require('node:crypto');
const { Follower } = require('./follower');
const { sum } = require('./measurements');
const { connect } = require('./socket');

class Opponents {
  /** Every game that they have started. The last is the present one. */
  games = [];

  /** `scripts` has the moves of each game that they will play. */
  constructor(sockets, scripts) {
    this.sockets = sockets;
    this.scripts = scripts;
  }

  static async register(address, call, scripts) {
    const seat = async (name) => connect(address, (await call('POST', '/v1/players', undefined, { name })).token);
    return new Opponents(await Promise.all(['Ada', 'Bo'].map(seat)), scripts);
  }

  /** The players begin to follow once so many moves are made. */
  async start(plies = 0) {
    const game = { moves: this.scripts[this.games.length], ply: 0, followers: [], onArrival: new Map() };
    this.games.push(game);
    game.id = (await this.#command(0, 'create', { seat: 'black' })).state.id;
    await this.#command(1, 'join', {});
    while (game.ply < plies) await this.#play('events');
    await Promise.all([0, 1].map((seat) => this.#follow(game, seat)));
  }

  /** Adds to `taken` the milliseconds until the opponent has the move. If it ends the game, the next one starts. */
  async move(taken) {
    const game = this.games.at(-1);
    const [opponent, sentAt] = [1 - (game.ply % 2), performance.now()];
    if (taken) game.onArrival.set(`${opponent} ${game.version + 1}`, () => taken.push(performance.now() - sentAt));
    await this.#play('state');
    if (game.ply === game.moves.length) await this.start();
  }

  get faults() {
    return sum(this.games.flatMap(({ followers, version }) => followers.map((follower) => follower.faults(version))));
  }

  close() {
    for (const socket of this.sockets) socket.close();
  }

  #follow(game, seat) {
    const follower = new Follower(game.version);
    game.followers.push(follower);
    return this.sockets[seat].follow(game.id, { after: game.version, include: 'state' }, ({ events, state }) => {
      const key = `${seat} ${events[0].version}`;
      game.onArrival.get(key)?.();
      game.onArrival.delete(key);
      for (const { version } of events) follower.see(version);
      if (state?.version !== follower.version) throw new Error(`Version ${follower.version} came without its state.`);
    });
  }

  #play(include) {
    const game = this.games.at(-1);
    const [seat, move] = [game.ply % 2, game.moves[game.ply++]];
    return move === 'pass' ? this.#command(seat, 'pass', {}, include) : this.#command(seat, 'play', { move }, include);
  }

  async #command(seat, command, body, include) {
    const game = this.games.at(-1);
    const message = { type: 'command', command, gameId: game.id, body, idempotencyKey: randomUUID(), include };
    const answer = await this.sockets[seat].request(message);
    game.version = answer.events.at(-1).version;
    return answer;
  }
}

module.exports = { Opponents };

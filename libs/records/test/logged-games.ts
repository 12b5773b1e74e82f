import { reversi, reversiModule } from '@outflank/reversi';
import { builtInVariants, Catalogue, Chance, commandFor, createGame, decide } from '@outflank/rules';
import { decideWithoutRules, forkGame, viewGame, z } from '@outflank/rules';
import { santorini } from '@outflank/santorini';
import { fileInMemory, formatsOf, playRecord, readGames, writeGame } from '../src';

const plugin = reversiModule({
  ...{ id: 'extra', version: 1, summary: 'For a test.', contract: {} },
  parameters: z.strictObject({ note: z.string() }),
  strategy: () => ({}),
});
export const catalogue = new Catalogue([reversi, santorini], [plugin]);
export const variants = builtInVariants(catalogue);
const START = 1_700_000_000_000;

/** A game as a server would log it, with players, seeds and passing time. */
export class Log {
  commands = [];
  game;
  rules;
  now = START;
  private readonly chance = new Chance(7);

  static of(variant, overrides = {}, bot?) {
    return Log.waiting(variant, overrides).seat(bot);
  }

  static waiting(variant, overrides = {}, options = {}) {
    const known = variants.get(variant) ?? variant;
    const open = { ...known, options: Object.keys(overrides) };
    const command = { type: 'CreateGame', actor: 'ada', variant: open, revision: 1, overrides } as const;
    const created = createGame({ ...command, ...options }, catalogue, { seed: 1 });
    return Object.assign(new Log(), { rules: created.rules }).keep(command, created);
  }

  fork() {
    const history = this.commands.flatMap(({ events }) => events);
    const command = { type: 'Fork', actor: 'ada', gameId: 'parent', history } as const;
    const fork = Object.assign(new Log(), { rules: this.rules });
    return fork.keep(command, forkGame(command, this.rules, { seed: 0 })).seat();
  }

  seat(bot?) {
    for (const [index, seat] of this.game.setup.seats.entries())
      this.take(bot && index > 0 ? { type: 'SeatBot', actor: 'ada', bot, seat } : { type: 'Join', actor: seat, seat });
    return this;
  }

  keep({ type, actor }, decision) {
    if (!decision.ok) throw new Error(decision.refusal.detail);
    this.commands.push({ type, actor, events: decision.events });
    return Object.assign(this, { game: decision.game });
  }

  take(command, afterMs = 1234) {
    this.now += afterMs;
    const options = { seed: 1000 + this.commands.length, now: this.now };
    return this.keep(command, decide(this.game, command, this.rules, options));
  }

  play(plies = Infinity) {
    for (let left = plies; left > 0 && this.game.turn; left--) {
      const { legalMoves } = viewGame(this.game, this.rules.gameType, this.rules);
      const move = legalMoves.length > 0 ? this.chance.pick(legalMoves) : 'pass';
      this.take({ ...commandFor(move), actor: this.game.players[this.game.turn].playerId });
    }
    return this;
  }

  resign(seat) {
    return this.take({ type: 'Resign', actor: seat, seat });
  }

  abort(reason) {
    return this.take({ type: 'Abort', actor: null, reason });
  }

  giveBack(ms) {
    return this.take({ type: 'GiveTimeBack', actor: null, ms }, ms + 500);
  }

  void() {
    const command = { type: 'Void', actor: 'admin' } as const;
    return this.keep(command, decideWithoutRules(this.game, command, this.rules.gameType));
  }

  get json() {
    const { rules, commands, game } = this;
    const players = { [game.setup.seats[0]]: 'Zoë' };
    return writeGame({ rules: rules.resolved, commands, game, players, playedOn: '2024' }, 'json', catalogue).text;
  }
}

export const entriesOf = (text) => [...readGames(fileInMemory('a', Buffer.from(text)), formatsOf(catalogue))];

export function load(text, more = {}) {
  const [entry] = entriesOf(text);
  if (entry.kind !== 'game') return entry;
  const revisionsOf = (name) => (variants.has(name) ? [{ ...variants.get(name), revision: 1 }] : []);
  const playerIds = { black: 'b', white: 'w', red: 'r', green: 'g', blue: 'u' };
  const context = { catalogue, revisionsOf, batch: 'b', format: 'json', actor: 'admin', playerIds, leaveOpen: true };
  return playRecord(entry.record, { ...context, ...more });
}

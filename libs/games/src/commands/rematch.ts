import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PublicEvent } from '@outflank/event-store';
import { Refused, rematchGame, type Game, type Seat } from '@outflank/rules';
import { DatabaseTime } from '../clocks/database-time';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { offerKey, playedIn, Rematches } from '../rematches/rematches';
import { newSeed } from '../seed';
import type { CommandResult } from './command-result';
import { CommandRunner } from './command-runner';
import { joinKeptSeat } from './join-kept-seat';
import { NewGames } from './new-games';

/** Offers a game's rematch, or accepts the one on offer. */
export class Rematch extends Command<CommandResult> {
  constructor(
    readonly actor: string,
    readonly gameId: string,
  ) {
    super();
  }
}

const seatKeptFor = ({ status, setup, players }: Game, actor: string): Seat | undefined =>
  status === 'waiting' ? setup.seats.find((seat) => !players[seat] && setup.reserved?.[seat] === actor) : undefined;

@CommandHandler(Rematch)
export class RematchHandler implements ICommandHandler<Rematch> {
  constructor(
    private readonly games: Games,
    private readonly rematches: Rematches,
    private readonly newGames: NewGames,
    private readonly runner: CommandRunner,
    private readonly states: GameStates,
    private readonly time: DatabaseTime,
  ) {}

  /** Reads the log again after each step, until the caller has all their seats in the one rematch. */
  async execute(request: Rematch): Promise<CommandResult> {
    const { actor, gameId } = request;
    const { state: previous } = await this.games.current(gameId);
    const events: PublicEvent[] = [];
    for (;;) {
      const rematch = playedIn(previous, actor) ? await this.rematches.find(gameId) : null;
      if (rematch?.kind !== 'found') {
        const offered = await this.offer(request, previous, rematch?.calledOff ?? 0);
        if (offered) return offered;
        continue;
      }
      const seat = seatKeptFor(rematch.game, actor);
      if (seat === undefined) return { events, state: await this.states.of(rematch.id, rematch.game) };
      const joined = await joinKeptSeat(this.runner, rematch.id, actor, seat);
      events.push(...(joined?.events ?? []));
      if (joined?.state.status === 'playing') return { events, state: joined.state };
    }
  }

  /** Null if another request made the offer first. */
  private async offer({ actor, gameId }: Rematch, previous: Game, calledOff: number): Promise<CommandResult | null> {
    const { command, rules } = await this.rematches.prepare({ actor, gameId, previous }, calledOff);
    const rematch = rematchGame(command, rules, { seed: newSeed(), now: await this.time.nowFor(rules) });
    if (!rematch.ok) throw new Refused(rematch.refusal);
    return this.newGames.saveRematch(command, rematch, offerKey(gameId, calledOff));
  }
}

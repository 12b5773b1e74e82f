import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '@outflank/database';
import { ArrangedGames, newGameId } from '@outflank/games';
import type { TournamentCommand } from '../decisions/decide';
import { refusal } from '../decisions/refusal';
import { requireRoundFinished, roundsInAll } from '../decisions/rounds';
import { fieldOf } from '../field-of';
import { pairRound } from '../pairing/pair-round';
import { PairedGames } from '../running/paired-games';
import { TournamentLog } from '../running/tournament-log';
import { requireOrganiser, TournamentRunner, type CommandContext } from '../running/tournament-runner';
import { playersOf, undecidedIn, type Tournament } from '../tournament';
import type { TournamentView } from '../view';

// Not from the cache of profiles, which may be seconds behind another node's change.
const UNAVAILABLE = 'SELECT id FROM players WHERE id = ANY ($1) AND (name IS NULL OR suspended)';

export class PairRound extends Command<TournamentView> {
  constructor(
    readonly context: CommandContext,
    readonly rounds?: number,
  ) {
    super();
  }
}

@CommandHandler(PairRound)
export class PairRoundHandler implements ICommandHandler<PairRound> {
  constructor(
    private readonly database: Database,
    private readonly log: TournamentLog,
    private readonly runner: TournamentRunner,
    private readonly games: PairedGames,
    private readonly arranged: ArrangedGames,
  ) {}

  async execute({ context, rounds }: PairRound): Promise<TournamentView> {
    await this.withdrawUnavailable(context);
    return this.runner.run(context, { type: 'PairRound', rounds }, async (tournament) => {
      requireRoundFinished(tournament);
      // A node that lacks a plugin must not store a round whose games it cannot create.
      this.arranged.check(await this.games.rulesOf(tournament.setup));
      return nextRound(tournament, rounds);
    });
  }

  private async withdrawUnavailable({ id, caller }: CommandContext): Promise<void> {
    await this.runner.bringUpToDate(id);
    const { state: tournament } = await this.log.read(id);
    requireOrganiser(tournament, caller, 'pair a round');
    if (undecidedIn(tournament).length > 0) return;
    const { rows } = await this.database.pool.query<{ id: string }>(UNAVAILABLE, [playersOf(tournament)]);
    for (const player of rows) await this.runner.withdraw(id, player.id);
  }
}

function nextRound(tournament: Tournament, wanted: number | undefined): TournamentCommand {
  const rounds = roundsInAll(tournament, wanted);
  const paired = pairRound(fieldOf(tournament), rounds ?? Infinity);
  if (!paired) {
    const detail =
      'No round can be made of the players who are left without a repeated game. End the tournament, or let more enter.';
    throw refusal('no-round-left', detail);
  }
  const [firstSeat = '', secondSeat = ''] = tournament.setup.seats;
  const games = paired.pairs.map(({ first, second }) => ({
    gameId: newGameId(),
    seats: { [firstSeat]: first, [secondSeat]: second },
  }));
  return { type: 'PairRound', rounds, games, bye: paired.bye };
}

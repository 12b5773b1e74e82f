import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ArrangedGames } from '@outflank/games';
import { refusal } from '../decisions/refusal';
import { pairingOf, type GivenResult } from '../decisions/results';
import { requireOrganiser, TournamentRunner, type CommandContext } from '../running/tournament-runner';
import type { Pairing } from '../tournament';
import type { TournamentView } from '../view';

export interface NewResult extends Omit<GivenResult, 'outcome'> {
  readonly outcome: GivenResult['outcome'] | 'forfeit';
}

export class SetResult extends Command<TournamentView> {
  constructor(
    readonly context: CommandContext,
    readonly gameId: string,
    readonly result: NewResult,
  ) {
    super();
  }
}

const INSTEAD = 'Give it a `win`, a `draw` or `both-lose`.';

@CommandHandler(SetResult)
export class SetResultHandler implements ICommandHandler<SetResult> {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly arranged: ArrangedGames,
  ) {}

  execute({ context, gameId, result }: SetResult): Promise<TournamentView> {
    const { outcome, winner, score } = result;
    const request = { type: 'SetResult', gameId, winner, score } as const;
    return this.runner.run(context, { ...request, outcome }, async (tournament) => {
      requireOrganiser(tournament, context.caller, 'give a result');
      if (outcome !== 'forfeit') return { ...request, outcome };
      await this.forfeit(pairingOf(tournament, gameId), result);
      return null;
    });
  }

  /** Only ends the wait. The game's own version then settles a race with a Join, and its seats say who wins. */
  private async forfeit({ gameId, set, recorded }: Pairing, { winner, score }: NewResult): Promise<void> {
    if (winner !== undefined || score !== undefined)
      throw refusal('invalid-result', 'A forfeit takes no `winner` or `score`: whoever has taken their seat wins.');
    if (set || (recorded && recorded.by !== 'forfeit'))
      throw refusal('invalid-result', `This game already has a result, so it cannot be forfeited. ${INSTEAD}`);
    if (!recorded && !(await this.arranged.callOff(gameId, 'expired')))
      throw refusal('game-already-started', `Both players have come, so this game cannot be forfeited. ${INSTEAD}`);
  }
}

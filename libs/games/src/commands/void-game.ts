import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore } from '@outflank/event-store';
import { voidGame } from '@outflank/rules';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { Rulebook } from '../rulebook';
import { answerWith, idempotencyOf, Retries, type Answer } from './answers';
import { MOST_ATTEMPTS, overtaken, Referee, type Envelope } from './referee';

export class VoidGame extends Command<Answer> {
  constructor(readonly envelope: Envelope) {
    super();
  }
}

/** It asks no module and no clock, so it also ends a game that can take no other command. */
@CommandHandler(VoidGame)
export class VoidGameHandler implements ICommandHandler<VoidGame> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rulebook: Rulebook,
    private readonly states: GameStates,
    private readonly retries: Retries,
    private readonly referee: Referee,
  ) {}

  async execute({ envelope: { gameId, actor, idempotencyKey } }: VoidGame): Promise<Answer> {
    const command = { type: 'Void', actor };
    const idempotency = idempotencyOf([actor ?? 'server', gameId], idempotencyKey, command);
    for (let attempt = 1; ; attempt++) {
      const game = await this.games.current(gameId);
      const verdict = voidGame(game.state, this.rulebook.gameTypeOf(game.state.setup));
      const state = await this.states.of(gameId, verdict.game);
      if (verdict.events.length === 0) {
        const known = idempotency && (await this.store.findCommand(idempotency));
        return known ? this.retries.answer(known) : answerWith([], state);
      }
      const result = await this.referee.append(game, command, verdict, idempotency);
      if (result.kind === 'appended') return answerWith(result.events, state);
      if (result.kind !== 'conflict') return this.retries.answer(result);
      if (attempt >= MOST_ATTEMPTS) throw overtaken(result.currentVersion);
    }
  }
}

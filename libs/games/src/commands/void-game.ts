import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore } from '@outflank/event-store';
import { voidGame } from '@outflank/rules';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { commandResult, idempotencyOf, DuplicateCommands, type CommandResult } from './command-result';
import { MAX_ATTEMPTS, versionConflict, CommandRunner, type CommandContext } from './command-runner';

export class VoidGame extends Command<CommandResult> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

/** Uses no module and no clock, so it can end a game that accepts no other command. */
@CommandHandler(VoidGame)
export class VoidGameHandler implements ICommandHandler<VoidGame> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
    private readonly duplicates: DuplicateCommands,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ context: { gameId, actor, idempotencyKey } }: VoidGame): Promise<CommandResult> {
    const command = { type: 'Void', actor };
    const idempotency = idempotencyOf([actor ?? 'server', gameId], idempotencyKey, command);
    for (let attempt = 1; ; attempt++) {
      const game = await this.games.current(gameId);
      const decision = voidGame(game.state, this.rulesLoader.gameTypeOf(game.state.setup));
      const state = await this.states.of(gameId, decision.game);
      if (decision.events.length === 0) {
        const known = idempotency && (await this.store.findCommand(idempotency));
        return known ? this.duplicates.resultOf(known) : commandResult([], state);
      }
      const result = await this.runner.append(game, command, decision, idempotency);
      if (result.kind === 'appended') return commandResult(result.events, state);
      if (result.kind !== 'conflict') return this.duplicates.resultOf(result);
      if (attempt >= MAX_ATTEMPTS) throw versionConflict(result.currentVersion);
    }
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore } from '@outflank/event-store';
import { decideWithoutRules, Refused, type RuleFreeCommand } from '@outflank/rules';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { commandResult, idempotencyOf, DuplicateCommands, type CommandResult } from './command-result';
import { MAX_ATTEMPTS, versionConflict } from './command-runner';

/** Voids or awards a game. */
export class AdminCommand extends Command<CommandResult> {
  constructor(
    readonly gameId: string,
    readonly command: Extract<RuleFreeCommand, { type: 'Void' | 'Award' }>,
    readonly idempotencyKey?: string,
  ) {
    super();
  }
}

/** Uses no module and no clock, so it can end a game that accepts no other command. */
@CommandHandler(AdminCommand)
export class AdminCommandHandler implements ICommandHandler<AdminCommand> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
    private readonly duplicates: DuplicateCommands,
  ) {}

  async execute({ gameId, command, idempotencyKey }: AdminCommand): Promise<CommandResult> {
    const idempotency = idempotencyOf([command.actor ?? 'server', gameId], idempotencyKey, command);
    for (let attempt = 1; ; attempt++) {
      const game = await this.games.current(gameId);
      const decision = decideWithoutRules(game.state, command, this.rulesLoader.gameTypeOf(game.state.setup));
      if (!decision.ok || decision.events.length === 0) {
        const known = idempotency && (await this.store.findCommand(idempotency));
        if (known) return this.duplicates.resultOf(known);
      }
      if (!decision.ok) throw new Refused(decision.refusal);
      const state = await this.states.of(gameId, decision.game);
      if (decision.events.length === 0) return commandResult([], state);
      const result = await this.games.append(game, command, decision, idempotency);
      if (result.kind === 'appended') return commandResult(result.events, state);
      if (result.kind !== 'conflict') return this.duplicates.resultOf(result);
      if (attempt >= MAX_ATTEMPTS) throw versionConflict(result.currentVersion);
    }
  }
}

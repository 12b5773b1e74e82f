import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore } from '@outflank/event-store';
import type { Caller } from '@outflank/identity';
import { forkGame, Refused } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { Games } from '../games';
import { throughPly } from '../game-points';
import { RulesLoader, setupIn } from '../rules-loader';
import { newSeed } from '../seed';
import { idempotencyOf, DuplicateCommands, type CommandResult } from './command-result';
import { kernelOptions, NewGames, requirePlayerFor, type NewGameOptions } from './new-games';

export interface ForkOptions extends NewGameOptions {
  readonly ply: number;
}

export class Fork extends Command<CommandResult> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly options: ForkOptions,
    readonly idempotencyKey?: string,
  ) {
    super();
  }
}

@CommandHandler(Fork)
export class ForkHandler implements ICommandHandler<Fork> {
  constructor(
    private readonly store: EventStore,
    private readonly variants: Variants,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly newGames: NewGames,
    private readonly duplicates: DuplicateCommands,
  ) {}

  async execute({ caller, gameId, options, idempotencyKey }: Fork): Promise<CommandResult> {
    const { ply, seat } = options;
    requirePlayerFor(seat, caller);
    const request = { type: 'Fork', actor: caller.id, gameId, ply, seat, ...kernelOptions(options) } as const;
    // The key is checked first, because the variant may have been retired since the first try.
    const idempotency = idempotencyOf([caller.id], idempotencyKey, request);
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (known?.kind === 'duplicate') return this.duplicates.resultOf(known);

    const history = throughPly(await this.games.history(gameId), ply);
    const setup = setupIn(history);
    const rules = await this.rulesLoader.rulesOf(setup);
    if (known) return this.duplicates.resultOf(known);

    const { name } = setup.variant;
    const retired = name !== null && (await this.variants.get(name)).retired;
    const fork = forkGame({ ...request, history, retired }, rules, { seed: newSeed() });
    if (!fork.ok) throw new Refused(fork.refusal);
    return this.newGames.save(request, fork, null, idempotency);
  }
}

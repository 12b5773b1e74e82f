import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore } from '@outflank/event-store';
import { Players, type Caller } from '@outflank/identity';
import { Catalogue, createGame, quote, Refused, type Seat, type WrittenRules } from '@outflank/rules';
import { DEFAULT_VARIANT, Variants } from '@outflank/variants';
import { newSeed } from '../seed';
import { requireRatedRules } from '../stakes/rated-rules';
import { RatedSeats } from '../stakes/rated-seats';
import { tagsFor } from '../stakes/stakes';
import { idempotencyOf, DuplicateCommands, type CommandResult } from './command-result';
import { kernelOptions, NewGames, requirePlayerFor, type NewGameOptions } from './new-games';

export interface NewGame extends NewGameOptions {
  readonly variant?: string;
  readonly rules?: WrittenRules;
  /** A label, which stays out of the log. */
  readonly name?: string;
  readonly reserved?: Readonly<Record<Seat, string>>;
  readonly rated?: boolean;
}

export class CreateGame extends Command<CommandResult> {
  constructor(
    readonly caller: Caller,
    readonly game: NewGame,
    readonly idempotencyKey?: string,
  ) {
    super();
  }
}

@CommandHandler(CreateGame)
export class CreateGameHandler implements ICommandHandler<CreateGame> {
  constructor(
    private readonly store: EventStore,
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    private readonly players: Players,
    private readonly ratedSeats: RatedSeats,
    private readonly newGames: NewGames,
    private readonly duplicates: DuplicateCommands,
  ) {}

  async execute({ caller, game, idempotencyKey }: CreateGame): Promise<CommandResult> {
    const { variant = DEFAULT_VARIANT, rules: overrides, name = null, seat, reserved, rated } = game;
    requirePlayerFor(seat, caller);
    const actor = caller.id;
    // The key is checked first, because the variant may have changed or been retired since the first try.
    const idempotency = idempotencyOf([actor], idempotencyKey, game);
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (known?.kind === 'duplicate') return this.duplicates.resultOf(known);

    const { latest, retired } = await this.variants.get(variant);
    await this.requirePlayers(reserved);
    if (rated) {
      await this.ratedSeats.requireForCreation(caller, seat, reserved);
      requireRatedRules(overrides);
    }
    if (known) return this.duplicates.resultOf(known);

    const { revision } = latest;
    const command = {
      type: 'CreateGame',
      actor,
      variant: latest,
      revision,
      retired,
      overrides,
      seat,
      reserved,
      tags: tagsFor({ rated }),
      ...kernelOptions(game),
    } as const;
    const creation = createGame(command, this.catalogue, { seed: newSeed() });
    if (!creation.ok) throw new Refused(creation.refusal);
    return this.newGames.save(command, creation, name, idempotency);
  }

  private async requirePlayers(reserved: NewGame['reserved'] = {}): Promise<void> {
    const names = await this.players.names(Object.values(reserved));
    const unknown = Object.entries(reserved).find(([, id]) => !names.get(id));
    if (!unknown) return;
    const detail = `No player has the id for which the seat ${quote(unknown[0])} is reserved. Check it with them.`;
    throw new Refused({ code: 'not-found', detail });
  }
}

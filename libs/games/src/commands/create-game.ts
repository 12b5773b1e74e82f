import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore, type Idempotency } from '@outflank/event-store';
import { GameLabels, Players, type Caller } from '@outflank/identity';
import { Catalogue, createGame, quote, Refused, type Accepted, type Seat, type WrittenRules } from '@outflank/rules';
import { DEFAULT_VARIANT, Variants } from '@outflank/variants';
import { v7 as newId } from 'uuid';
import { GameStates } from '../game-states';
import { gameStream } from '../game-stream';
import { Games } from '../games';
import { Rulebook } from '../rulebook';
import { newSeed } from '../seed';
import { answerWith, idempotencyOf, Retries, type Answer } from './answers';

export interface NewGame {
  readonly variant?: string;
  readonly rules?: WrittenRules;
  /** A label, which stays out of the log. */
  readonly name?: string;
  readonly seat?: Seat;
  readonly reserved?: Readonly<Record<Seat, string>>;
}

export class CreateGame extends Command<Answer> {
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
    private readonly labels: GameLabels,
    private readonly games: Games,
    private readonly rulebook: Rulebook,
    private readonly states: GameStates,
    private readonly retries: Retries,
  ) {}

  async execute({ caller: { id: actor, role }, game, idempotencyKey }: CreateGame): Promise<Answer> {
    const { variant = DEFAULT_VARIANT, rules: overrides, name = null, seat, reserved } = game;
    if (seat !== undefined && role !== 'player') {
      const detail = "Only a player can take a seat. Leave out `seat`, or send a player's token.";
      throw new Refused({ code: 'forbidden', detail });
    }
    // First, because the variant may have changed or been retired since the first try.
    const idempotency = idempotencyOf([actor], idempotencyKey, game);
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (known?.kind === 'duplicate') return this.retries.answer(known);

    const { latest, retired } = await this.variants.get(variant);
    await this.requirePlayers(reserved);
    if (known) return this.retries.answer(known);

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
    } as const;
    const creation = createGame(command, this.catalogue, { seed: newSeed() });
    if (!creation.ok) throw new Refused(creation.refusal);
    return this.save(creation, actor, name, idempotency);
  }

  private async requirePlayers(reserved: NewGame['reserved'] = {}): Promise<void> {
    const names = await this.players.names(Object.values(reserved));
    const unknown = Object.entries(reserved).find(([, id]) => !names.get(id));
    if (!unknown) return;
    const detail = `No player has the id for which the seat ${quote(unknown[0])} is reserved. Check it with them.`;
    throw new Refused({ code: 'not-found', detail });
  }

  private async save(
    { events, game }: Accepted,
    actor: string,
    label: string | null,
    idempotency?: Idempotency,
  ): Promise<Answer> {
    const id = newId();
    const state = await this.states.of(id, game, label);
    // The label goes first: after a crash, a label with no game is never seen, but a game would have lost its label.
    if (label !== null) await this.labels.set(id, label, actor);
    const result = await this.store.append({
      stream: gameStream(id),
      expectedVersion: 0,
      command: { type: 'CreateGame', actor },
      events: this.rulebook.versioned(events),
      idempotency,
    });
    if (result.kind === 'appended') {
      this.games.appended(null, result.events, game);
      return answerWith(result.events, state);
    }
    if (result.kind === 'conflict') throw new Error(`The new id ${id} is already a game's.`);
    if (label !== null) await this.labels.remove(id);
    return this.retries.answer(result);
  }
}

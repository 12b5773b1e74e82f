import { Injectable } from '@nestjs/common';
import { EventStore, type CommandStamp, type Idempotency, type KnownCommand } from '@outflank/event-store';
import { GameLabels, type Caller } from '@outflank/identity';
import { Refused, type Accepted, type GameOptions, type Rematch, type Seat } from '@outflank/rules';
import { GameStates } from '../game-states';
import { gameStream, newGameId } from '../game-stream';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { commandResult, DuplicateCommands, type CommandResult } from './command-result';

/** What the creator of a game or a fork may choose. */
export interface NewGameOptions {
  readonly seat?: Seat;
  readonly listed?: boolean;
  readonly firstMoveSeconds?: number;
}

export const kernelOptions = ({ listed, firstMoveSeconds }: NewGameOptions): GameOptions => ({
  listed,
  firstMoveMs: firstMoveSeconds && firstMoveSeconds * 1000,
});

export function requirePlayerFor(seat: Seat | undefined, { role }: Caller): void {
  if (seat === undefined || role === 'player') return;
  const detail = "Only a player can take a seat. Leave out `seat`, or send a player's token.";
  throw new Refused({ code: 'forbidden', detail });
}

interface Unsaved {
  readonly id: string;
  readonly label: string | null;
  readonly command: CommandStamp;
  readonly creation: Accepted;
  readonly idempotency: Idempotency | undefined;
}

/** Gives a new game its id, and stores it. */
@Injectable()
export class NewGames {
  constructor(
    private readonly store: EventStore,
    private readonly labels: GameLabels,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
    private readonly duplicates: DuplicateCommands,
  ) {}

  async save(
    command: CommandStamp & { readonly actor: string },
    creation: Accepted,
    label: string | null,
    idempotency?: Idempotency,
  ): Promise<CommandResult> {
    const id = newGameId(creation.game.setup);
    // The label goes first: after a crash, a label with no game is never seen, but a game would have lost its label.
    if (label !== null) await this.labels.set(id, label, command.actor);
    const result = await this.append({ id, label, command, creation, idempotency });
    return 'kind' in result ? this.duplicates.resultOf(result) : result;
  }

  /** It gets the label of the game before it. Null if the log already has the key. */
  async saveRematch(command: Rematch, creation: Accepted, idempotency: Idempotency): Promise<CommandResult | null> {
    const id = newGameId(creation.game.setup);
    const label = await this.labels.copy(command.gameId, id);
    const result = await this.append({ id, label, command, creation, idempotency });
    return 'kind' in result ? null : result;
  }

  private async append({ id, label, command, creation, idempotency }: Unsaved): Promise<CommandResult | KnownCommand> {
    const { events, game } = creation;
    if (label === null) this.labels.noteUnlabelled(id);
    const state = await this.states.of(id, game);
    const result = await this.store.append({
      stream: gameStream(id),
      expectedVersion: 0,
      command: { type: command.type, actor: command.actor },
      events: this.rulesLoader.versioned(game.setup, events),
      idempotency,
    });
    if (result.kind === 'appended') {
      this.games.appended(null, result.events, game);
      return commandResult(result.events, state);
    }
    if (result.kind === 'conflict') throw new Error(`The new id ${id} is already a game's.`);
    if (label !== null) await this.labels.remove(id);
    return result;
  }
}

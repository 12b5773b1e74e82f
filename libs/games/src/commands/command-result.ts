import { Injectable } from '@nestjs/common';
import { publicEvent } from '@outflank/event-store';
import type { Idempotency, KnownCommand, PublicEvent, StoredEvent } from '@outflank/event-store';
import { canonicalJson, Refused, type GameState } from '@outflank/rules';
import { GameStates } from '../game-states';
import { gameIdOf } from '../game-stream';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';

/** The events that a command stored, and the state after them. */
export interface CommandResult {
  readonly events: PublicEvent[];
  readonly state: GameState;
}

export const commandResult = (events: readonly StoredEvent[], state: GameState): CommandResult => ({
  events: events.map(publicEvent),
  state,
});

export function idempotencyOf(
  scope: readonly string[],
  key: string | undefined,
  request: object,
): Idempotency | undefined {
  return key === undefined ? undefined : { scope: scope.join('/'), key, request: canonicalJson(request) };
}

export function keyReused(): Refused {
  const detail = 'This Idempotency-Key was used for a different request. Send a new key with each new command.';
  return new Refused({ code: 'idempotency-key-reused', detail });
}

/** Answers a command whose idempotency key the log already holds. */
@Injectable()
export class DuplicateCommands {
  constructor(
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
  ) {}

  /** The result of the first try, however far the game has gone since. */
  async resultOf(known: KnownCommand): Promise<CommandResult> {
    if (known.kind === 'key-reused') throw keyReused();
    const last = known.events.at(-1);
    const id = last && gameIdOf(last.stream);
    if (!id) throw new Error("A game command's key is on no game's event.");
    const game = this.rulesLoader.replay(null, (await this.games.history(id)).slice(0, last.version));
    return commandResult(known.events, await this.states.of(id, game));
  }
}

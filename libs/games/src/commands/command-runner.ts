import { Injectable } from '@nestjs/common';
import { EventStore, type FoldedStream, type Idempotency } from '@outflank/event-store';
import { ContractViolation, Refused } from '@outflank/rules';
import type { Actor, Command, Game, GameState, Rules } from '@outflank/rules';
import { DatabaseTime } from '../clocks/database-time';
import { withTimeoutCause, hasTimedOut, tooLate } from '../clocks/too-late';
import { GameStates } from '../game-states';
import { Games, type GameAppend } from '../games';
import { RulesLoader } from '../rules-loader';
import { commandResult, idempotencyOf, DuplicateCommands, type CommandResult } from './command-result';
import { ServerCommands } from './server-commands';
import { tryDecide } from './try-decide';

/** Who sends a command, and to which game. */
export interface CommandContext {
  readonly gameId: string;
  /** Null is the server, which moves for bots. */
  readonly actor: Actor;
  readonly idempotencyKey?: string | undefined;
}

/**
 * What to do when another command is stored first. A move must be refused: it was meant for the position that its
 * sender saw, and after a pass the same player can be on turn again.
 */
export type OnConflict = 'decide-again' | 'refuse';

export interface RunOptions {
  /** What a retry must repeat, where the command holds more than its sender gave. */
  readonly request?: object;
  /** A further condition on a command that the rules accept. */
  readonly check?: (game: FoldedStream<Game>) => Promise<Refused | null>;
}

interface Run {
  readonly check: RunOptions['check'];
  readonly gameId: string;
  readonly command: Command;
  readonly idempotency: Idempotency | undefined;
}

/** `unconfirmed` is a refusal that rests on a cached game, which may be stale. */
type Outcome = CommandResult | 'conflict' | 'unconfirmed';

export const MAX_ATTEMPTS = 25;

/** Runs a command on an existing game: load, decide, append. */
@Injectable()
export class CommandRunner {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly states: GameStates,
    private readonly duplicates: DuplicateCommands,
    private readonly time: DatabaseTime,
    private readonly serverCommands: ServerCommands,
  ) {}

  /** If the cached game is current, the append is the only query: it checks the key and the version itself. */
  async run(
    { gameId, actor, idempotencyKey }: CommandContext,
    command: Command,
    onConflict: OnConflict,
    options: RunOptions = {},
  ): Promise<CommandResult> {
    const arrival = performance.now();
    const idempotency = idempotencyOf([actor ?? 'server', gameId], idempotencyKey, options.request ?? command);
    const run = { check: options.check, gameId, command, idempotency };
    const cached = this.games.cached(gameId);
    let game = cached ?? (await this.games.current(gameId));

    for (let attempt = 1; ; attempt++) {
      const isCached = attempt === 1 && game === cached;
      const outcome = await this.attempt(run, game, isCached);
      if (outcome !== 'conflict' && outcome !== 'unconfirmed') return outcome;
      const seen = game;
      game = await this.games.current(gameId);
      if (outcome === 'unconfirmed') continue;

      const hasChanged = game.state.unchangedSince > seen.version;
      const mayBeStale = isCached && !seen.wasCurrent;
      const isLost = onConflict === 'refuse' && hasChanged && (!mayBeStale || (await this.changedSince(game, arrival)));
      if (isLost || attempt >= MAX_ATTEMPTS)
        return this.refuse(withTimeoutCause(versionConflict(game.version), game.state, actor), idempotency);
    }
  }

  private async attempt(run: Run, before: FoldedStream<Game>, isCached: boolean): Promise<Outcome> {
    const { gameId, command, idempotency } = run;
    const { setup } = before.state;
    const rules = this.rulesLoader.cachedRulesOf(setup) ?? (await this.rulesLoader.rulesOf(setup));
    const now = await this.time.nowFor(rules);

    const clockAppend = before.state.clock && (await this.serverCommands.applyClock(before, rules, now));
    if (clockAppend && clockAppend.kind !== 'appended') return 'conflict';
    const game = clockAppend?.game ?? before;
    const { turn, players } = before.state;
    if (clockAppend && turn !== null && players[turn]?.playerId === command.actor && hasTimedOut(game.state, turn))
      return this.refuse(tooLate(turn), idempotency);

    const decided = tryDecide(game.state, command, rules, now);
    const decision = decided instanceof Refused || !run.check ? decided : ((await run.check(game)) ?? decided);
    if (command.type === 'Resign' || command.type === 'Claim') {
      const aborted = await this.serverCommands.abortInPlaceOf(decision, game, rules, idempotency);
      if (aborted) return this.outcomeOf(aborted, (after) => this.states.of(gameId, after));
    }
    if (decision instanceof Refused) {
      if (isCached && !clockAppend) return 'unconfirmed';
      // A bot goes on to try its other moves.
      if (decision instanceof ContractViolation && command.actor !== null)
        await this.serverCommands.abortIfBlocked(game, rules);
      return this.refuse(withTimeoutCause(decision, game.state, command.actor), idempotency);
    }

    // Before the append, so that nothing is left to fail once the command is stored.
    const state = await this.states.of(gameId, decision.game);
    const result = await this.games.append(game, command, decision, idempotency);
    if (result.kind === 'appended' && state.legalMoves === null) await this.endBlocked(result.game, rules);
    return this.outcomeOf(result, () => state);
  }

  private async outcomeOf(
    result: GameAppend,
    stateOf: (game: Game) => Promise<GameState> | GameState,
  ): Promise<Outcome> {
    if (result.kind === 'conflict') return 'conflict';
    if (result.kind !== 'appended') return this.duplicates.resultOf(result);
    return commandResult(result.events, await stateOf(result.game.state));
  }

  /** The next player can see no move to try. If this fails, their timeout or resignation ends the game the same way. */
  private async endBlocked(game: FoldedStream<Game>, rules: Rules): Promise<void> {
    await this.serverCommands.abortIfBlocked(game, rules).catch(() => undefined);
  }

  /** There was no race if the position and the turn were settled before the command arrived. */
  private async changedSince(game: FoldedStream<Game>, arrival: number): Promise<boolean> {
    const { unchangedSince, version } = game.state;
    const [change = game] =
      unchangedSince < version ? await this.store.readStream(game.stream, unchangedSince - 1) : [];
    return this.store.storedSince(change, arrival);
  }

  /** The key is looked up after the game was read, so a first try that caused this refusal cannot be missed. */
  private async refuse(refusal: Refused, idempotency: Idempotency | undefined): Promise<CommandResult> {
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (!known) throw refusal;
    return this.duplicates.resultOf(known);
  }
}

export function versionConflict(currentVersion: number): Refused {
  const detail = `Another command got in first, and the game is at version ${currentVersion}. Read it again.`;
  return new Refused({ code: 'version-conflict', detail, fields: { currentVersion } });
}

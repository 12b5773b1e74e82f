import type { Rules } from '../composition/rules';
import { breaches, ContractViolation, firstRefusal, type Contract } from '../contract';
import { isEvent, type GameEvent, type Seat, type Setup } from '../events';
import { fold, type Game } from '../game';
import { joinedAtCreation, optionFields, type GameOptions } from './create-game';
import { unknownSeat } from './join';
import { isCutShort } from './start-and-end';
import type { Actor, DecideOptions, Decision } from './operation';

export interface Fork extends GameOptions {
  readonly type: 'Fork';
  readonly actor: Actor;
  readonly gameId: string;
  /** The other game's events, up to the state that is wanted. */
  readonly history: readonly GameEvent[];
  /** Whether its variant is retired. */
  readonly retired?: boolean;
  readonly seat?: Seat | undefined;
  /** For deciding again a stored fork that does not record `midTurn`. */
  readonly omitsMidTurn?: boolean;
}

interface ForkContext {
  readonly command: Fork;
  readonly parent: Game;
}

export const forkContract: Contract<ForkContext, ForkContext & { readonly after: Game }> = {
  summary:
    "Creates a game that will start from a state of another, under that game's rules. Plies and clocks start afresh.",
  preconditions: [
    {
      id: 'variant-retired',
      description: 'The variant is not retired.',
      holds: ({ command }) => !command.retired,
      explain: () => "This game's variant is retired, so no new game can be made from it.",
    },
    {
      id: 'game-not-started',
      description: 'The other game had started.',
      holds: ({ parent }) => parent.position !== null,
      explain: () => 'The game has not started, so it has no position to go on from.',
    },
    {
      id: 'game-over',
      description: 'Play had not run out in that state. An ending that cut the game short is left out.',
      holds: ({ parent }) => parent.turn !== null,
      explain: () => 'The game is over at that ply. Choose an earlier one.',
    },
    {
      id: 'unknown-seat',
      description: 'A seat that is named was still in the game.',
      holds: ({ command, parent }) => command.seat === undefined || parent.seats.includes(command.seat),
      explain: ({ command, parent }) => unknownSeat(command.seat ?? '', parent.seats),
    },
  ],
  postconditions: [
    {
      id: 'same-rules',
      description: 'The new game is waiting, under rules with the same hash.',
      holds: ({ parent, after }) => after.status === 'waiting' && after.setup.rulesHash === parent.setup.rulesHash,
    },
  ],
};

/** Removes an ending that did not come from the rules, so that play can continue. */
function withoutEarlyEnding(history: readonly GameEvent[]): readonly GameEvent[] {
  const end = history.findIndex((event) => isEvent(event, 'GameEnded') && isCutShort(event.data));
  if (end < 0) return history;
  const played = history.slice(0, end);
  return played.slice(
    0,
    played.findLastIndex((event) => !isEvent(event, 'SeatEliminated') || event.data.next !== null) + 1,
  );
}

/** Copies the whole state, so that neither the start nor a replay has to read the parent game. */
function setupOf({ command, parent }: ForkContext, rules: Rules): Setup {
  const { gameType } = rules;
  // A fork names its parent, so that of an unlisted game stays unlisted.
  const { reserved: _, source: __, firstMoveMs: ___, rematchOf: ____, tags: _____, ...setup } = parent.setup;
  const { position, seats, memory, version } = parent;
  const start = {
    position: { ...gameType.view(position, seats, memory) },
    next: parent.turn,
    ...gameType.hiddenState(position),
  };
  return {
    ...setup,
    ...optionFields(command, rules),
    seats,
    origin: 'fork',
    creator: command.actor,
    forkedFrom: { gameId: command.gameId, version },
    resumes: { start, memory, ...(parent.midTurn && !command.omitsMidTurn && { midTurn: true }) },
  };
}

/** `decide` for a fork. `rules` are the other game's. */
export function forkGame(command: Fork, rules: Rules, options: DecideOptions): Decision {
  const context = { command, parent: fold(null, withoutEarlyEnding(command.history), rules.gameType) };
  const refusal = firstRefusal(forkContract.preconditions, context);
  if (refusal) return { ok: false, refusal };
  const performed: GameEvent[] = [{ type: 'GameCreated', data: setupOf(context, rules) }];
  const events = options.tamper?.(performed) ?? performed;
  const after = fold(null, events, rules.gameType);
  const found = breaches('Fork', forkContract.postconditions, { ...context, after });
  if (found.length > 0) throw ContractViolation.of(found);
  return joinedAtCreation({ ok: true, events, game: after }, command, rules, options);
}

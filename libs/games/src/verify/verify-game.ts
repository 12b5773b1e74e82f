import type { EventStore, StoredEvent } from '@outflank/event-store';
import { findEvent, redecide, redecideCreation, redecideFork, redecideRematch } from '@outflank/rules';
import { RulesUnavailable, sameJson } from '@outflank/rules';
import type { Catalogue, Game, RecordedCommand, Redecided, Rules } from '@outflank/rules';
import { isUnavailable } from '@outflank/database';
import { gameStream } from '../game-stream';
import { setupIn, type RulesLoader } from '../rules-loader';

/** A place where the log is not what it should be. A gap in the sequence has no stream and no version. */
export interface Mismatch {
  readonly sequence: number;
  readonly stream: string | null;
  readonly version: number | null;
  readonly message: string;
}

type Events = readonly [StoredEvent, ...StoredEvent[]];

export const mismatchAt = ({ sequence, stream, version }: StoredEvent, message: string): Mismatch => ({
  sequence,
  stream,
  version,
  message,
});

/** Checks what holds for every stream, whatever its events mean. */
export function verifyOrder(events: readonly StoredEvent[]): Mismatch | null {
  for (const [index, event] of events.entries()) {
    const previous = events[index - 1];
    if (event.version !== index + 1) return mismatchAt(event, `The stream lacks version ${index + 1}.`);
    if (previous && previous.sequence > event.sequence) {
      return mismatchAt(event, 'The event is earlier in the log than the one that it follows.');
    }
    if (previous?.endsCommand === false && !sameJson(previous.command, event.command)) {
      return mismatchAt(event, 'The event names another command than the rest of its own.');
    }
  }
  const last = events.at(-1);
  return last?.endsCommand === false ? mismatchAt(last, "The stream's last command is incomplete.") : null;
}

/** Decides each command again. It stops at the first that differs, on which all the later ones depend. */
export async function verifyGame(
  events: Events,
  catalogue: Catalogue,
  rulesLoader: RulesLoader,
  store: EventStore,
): Promise<Mismatch | 'skipped' | null> {
  const earlierEventsOf = async (gameId: string): Promise<StoredEvent[]> =>
    (await store.readStream(gameStream(gameId))).filter(({ sequence }) => sequence < events[0].sequence);
  const begin = async (recorded: RecordedCommand): Promise<Redecided> => {
    const setup = findEvent(recorded.events, 'GameCreated')?.data;
    if (setup?.rematchOf && recorded.type === 'Rematch') {
      const parent = await earlierEventsOf(setup.rematchOf);
      if (parent.length === 0) return differs('The log lacks the game of which this one is the rematch.');
      return redecideRematch(recorded, parent, await rulesLoader.rulesOf(setupIn(parent)));
    }
    if (setup?.forkedFrom && recorded.type === 'Fork') {
      const parent = await earlierEventsOf(setup.forkedFrom.gameId);
      if (parent.length === 0) return differs('The log lacks the game that this one was forked from.');
      return redecideFork(recorded, parent, await rulesLoader.rulesOf(setupIn(parent)));
    }
    if (!setup || recorded.type !== (setup.source ? 'Import' : 'CreateGame'))
      return differs('The game does not begin with CreateGame, Import, Fork or Rematch.');
    const revision = await rulesLoader.revisionOf(setup);
    return revision ? redecideCreation(recorded, revision, catalogue) : differs("The log lacks the game's variant.");
  };

  let game: Game | null = null;
  let rules: Rules | undefined;
  for (const command of commandsIn(events)) {
    const [first] = command;
    try {
      const recorded = { type: first.command.type, actor: first.command.actor, events: command };
      const redecided: Redecided = game
        ? redecide(game, recorded, (rules ??= await rulesLoader.rulesOf(game.setup)))
        : await begin(recorded);
      if (!redecided.same) return mismatchAt(first, redecided.message);
      game = redecided.game;
    } catch (error) {
      if (error instanceof RulesUnavailable) return 'skipped';
      if (isUnavailable(error)) throw error;
      // Damaged data can be of any shape, and must not keep the other games from being checked.
      return mismatchAt(first, `The command cannot be decided again: ${String(error)}`);
    }
  }
  return null;
}

const differs = (message: string): Redecided => ({ same: false, message });

export function commandsIn(events: readonly StoredEvent[]): Events[] {
  const commands: [StoredEvent, ...StoredEvent[]][] = [];
  for (const event of events) {
    const open = commands.at(-1);
    if (open?.at(-1)?.endsCommand === false) open.push(event);
    else commands.push([event]);
  }
  return commands;
}

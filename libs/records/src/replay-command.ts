import { findEvent, quote, redecide, sidesOf, teamOf, turnFieldsOf } from '@outflank/rules';
import type { Actor, Game, RecordedCommand, Result, Rules, Seat } from '@outflank/rules';
import { Unplayable, type GameBuilder } from './game-builder';

/** Above any board's squares and any bot's version, and within what the database's columns hold. */
export const MAX_NUMBER = 30_000;
/** A century, which keeps every deadline a valid date. */
const MAX_MS = 100 * 365 * 24 * 3_600_000;

const WITH_RESULT = ['recorded', 'resigned', 'timeout', 'agreed'];
const WITHOUT_RESULT = ['abandoned', 'aborted'];

/** Decides a file's command again, and keeps it if the events agree. `written` has the file's own players. */
export function replayCommand(builder: GameBuilder, command: RecordedCommand, written: Game['players']): void {
  const { game, rules } = builder;
  const { type, events } = command;
  const result = findEvent(events, 'GameEnded')?.data;
  if (type === 'Conclude' && result && !isRecordable(result, rules))
    throw new Unplayable(`No record ends with ${quote(result)}.`, game.ply + 1);
  checkDuration(findEvent(events, 'TimeGivenBack')?.data.ms);
  const actor = actorOf(command, game, written);
  const again = redecide(game, { type, actor, events }, rules);
  if (!again.same) throw new Unplayable(shortened(again.message.replace('The log has', 'The file has')), game.ply + 1);
  builder.append({ type, actor, events }, again.game);
}

export function checkDuration(ms: number | undefined): void {
  if (ms !== undefined && (ms <= 0 || ms > MAX_MS))
    throw new Unplayable(`${ms} ms is not a length of time that a game can have.`);
}

/** A player's command goes to whoever has that seat here, and an admin's to the importer. */
function actorOf({ type, actor, events: [first] }: RecordedCommand, game: Game, written: Game['players']): Actor {
  const playerIn = (seat: Seat | undefined): Actor => (seat && game.players[seat]?.playerId) ?? null;
  if (type === 'Void' || type === 'Award') return game.setup.creator;
  if (['Play', 'Pass', 'Resign', 'OfferDraw', 'DeclineDraw'].includes(type))
    return playerIn(first && turnFieldsOf(first).seat);
  if (type !== 'Claim') return null;
  // A claim's events name only the seat that it puts out.
  const absent = teamOf(game.setup.teams, game.turn ?? '');
  const claimant = game.seats.find((seat) => !absent.includes(seat) && written[seat]?.playerId === actor);
  if (claimant === undefined) throw new Unplayable('The claim is not by another player in the game.', game.ply + 1);
  return playerIn(claimant);
}

/** Conclude takes its result as input, so deciding it again does not check these. */
function isRecordable({ outcome, reason, winners, score }: Result, { seats, slots }: Rules): boolean {
  const isScore = ([seat, points]: [Seat, number]): boolean => seats.includes(seat) && Math.abs(points) <= MAX_NUMBER;
  return (
    (outcome === 'void' ? WITHOUT_RESULT : WITH_RESULT).includes(reason) &&
    sidesOf(slots.teams, winners).length <= 1 &&
    new Set(winners).size === winners.length &&
    Object.entries(score ?? {}).every(isScore)
  );
}

/** A mismatch quotes whole events, which a file can make as long as it likes. */
function shortened(message: string): string {
  const [kept = ''] = /^.{0,1000}/su.exec(message) ?? [];
  return kept === message ? message : `${kept}…`;
}

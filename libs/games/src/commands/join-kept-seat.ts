import { Refused, type Seat } from '@outflank/rules';
import type { CommandResult } from './command-result';
import type { CommandRunner } from './command-runner';

const LOST_RACE = ['seat-taken', 'game-over'];

/** Seats a player where a seat is reserved for them. Null if another request did, or if the game was just called off. */
export async function joinKeptSeat(
  runner: CommandRunner,
  gameId: string,
  actor: string,
  seat: Seat,
): Promise<CommandResult | null> {
  try {
    return await runner.run({ gameId, actor }, { type: 'Join', actor, seat }, 'decide-again');
  } catch (error) {
    if (error instanceof Refused && LOST_RACE.includes(error.code)) return null;
    throw error;
  }
}

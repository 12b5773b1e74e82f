import { isEvent, type CommandResult, type GameEvent, type GameState, type OutflankClient } from '@outflank/client';

/** Who fills a seat: the caller, a bot, or (null) whoever joins. */
export type SeatFiller = 'me' | { readonly bot: string } | null;

export const seatsOf = ({ seats }: Pick<GameState, 'seats'>, playerId: string | undefined): string[] =>
  Object.keys(seats).filter((seat) => playerId !== undefined && seats[seat]?.id === playerId);

/** The seats that have not been put out of the game. */
export const seatsStillIn = ({ seats }: GameState, events: readonly GameEvent[]): string[] =>
  Object.keys(seats).filter(
    (seat) => !events.some((event) => isEvent(event, 'SeatEliminated') && event.data.seat === seat),
  );

/** Fills a game that the caller has just created. */
export async function fillSeats(
  { games }: OutflankClient,
  created: CommandResult,
  fillerOf: (seat: string) => SeatFiller,
): Promise<CommandResult> {
  let answer = created;
  for (const seat of Object.keys(created.state.seats).filter((each) => !created.state.seats[each])) {
    const filler = fillerOf(seat);
    if (filler === 'me') answer = await games.join(created.state.id, { seat });
    else if (filler) answer = await games.seatBot(created.state.id, { seat, bot: filler.bot });
  }
  return answer;
}

export const partnersOf = ({ teams }: Pick<GameState, 'teams'>, seat: string): string[] =>
  teams?.find((team) => team.includes(seat))?.filter((other) => other !== seat) ?? [];

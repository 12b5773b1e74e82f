import { capitalised, describeExit, isEvent, type GameHistory } from '@outflank/client';

export interface Exit {
  readonly seat: string;
  /** The ply after which the seat went. */
  readonly ply: number;
  /** Such as `Red resigned.` */
  readonly text: string;
}

/** The seats that went out of a game of three or more. Between two, the result says it. */
export function exitsIn({ steps }: GameHistory): Exit[] {
  return steps.flatMap(({ events, moves, state }) =>
    events.flatMap((event) => {
      if (!isEvent(event, 'SeatEliminated') || Object.keys(state.seats).length < 3) return [];
      const { seat, reason } = event.data;
      return { seat, ply: state.ply - moves.length, text: `${capitalised(seat)} ${describeExit(reason)}.` };
    }),
  );
}

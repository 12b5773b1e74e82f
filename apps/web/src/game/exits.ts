import { capitalised, describeExit, isEvent, moveOf, type GameHistory } from '@outflank/client';
import { isolated } from '@outflank/safe-text';

export interface Exit {
  readonly seat: string;
  /** The ply after which the seat went. */
  readonly ply: number;
  /** Such as `Red resigned.` */
  readonly text: string;
}

/** The seats that went out of a game of three or more. Between two, the result says it. */
export function exitsIn({ steps }: GameHistory): Exit[] {
  return steps.flatMap(({ events, state }) =>
    events.flatMap((event, index) => {
      if (!isEvent(event, 'SeatEliminated') || Object.keys(state.seats).length < 3) return [];
      const { seat, reason, message } = event.data;
      const later = events.slice(index).filter((each) => moveOf(each));
      return {
        seat,
        ply: state.ply - later.length,
        text: `${capitalised(seat)} ${describeExit(reason)}.${message ? ` ${isolated(message)}` : ''}`,
      };
    }),
  );
}

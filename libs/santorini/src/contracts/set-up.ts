import { firstSeatStarts, type Contract, type Seat, type Started } from '@outflank/rules';
import { Board } from '../board/board';
import { WORKERS_EACH } from '../flow/set-up';
import { seatsFrom } from '../seats';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import { goesOn, onBoard, rebuilt, spaceFree, stageAllows, type After, type Before } from './shared';

/** Null if it could not take its first turn, and is out. */
export const starterOf = ({ after: { seats, position } }: Started<Santorini>): Seat | null =>
  seats.includes(position.starter) ? position.starter : null;

/** The starting seat, or the next if it is out. */
const firstIn = (seats: readonly Seat[], starter: Seat): Seat | undefined => seatsFrom(seats, starter)[0];

export const startContract: Contract<never, Started<Santorini>> = {
  preconditions: [],
  postconditions: [
    {
      id: 'empty-board',
      description: 'The board has no block, dome or worker.',
      holds: ({
        after: {
          position: { board },
        },
      }) => board.workers.length === 0 && board.hasTerrainOf(Board.flat(board.rows, board.columns)),
    },
    {
      id: 'no-draft',
      description: 'There is no draft.',
      holds: ({ after }) => after.position.stage.kind !== 'draft',
    },
    firstSeatStarts(starterOf),
  ],
};

export const placeContract: Contract<Before, After> = {
  summary: 'A Play of `place SPACE`: a worker is put on the board.',
  preconditions: [stageAllows('place', 'placing a worker'), onBoard, spaceFree],
  postconditions: [
    {
      id: 'worker-placed',
      description: "A new worker of the mover's stands there, and nothing else has changed.",
      holds: (played) => {
        const { position, move, turn, after } = played;
        const placed = position.board.withWorker(position.board.ownerFor(turn), move.to).workers;
        const due = placed.filter(({ owner }) => after.seats.includes(owner));
        return (
          after.position.board.workers.length === due.length &&
          due.every((worker) => after.position.board.find(worker)?.at === worker.at) &&
          rebuilt(played).length === 0
        );
      },
    },
    {
      id: 'starter-places-first',
      description: "The first worker on the board is the starting seat's.",
      holds: ({ position, turn, seats }) =>
        position.board.workers.length > 0 || turn === firstIn(seats, position.starter),
    },
    {
      id: 'two-workers-each',
      description: 'A seat places both its workers in a row. Once all stand, the starting seat has the first turn.',
      holds: (played) => {
        const { board, stage, starter } = played.after.position;
        const lacks = (seat: Seat | null): boolean => seat !== null && board.workersOf(seat).length < WORKERS_EACH;
        if (!played.after.seats.some(lacks))
          return (
            stage.kind === 'end' || (isTurnStage(stage) && played.after.turn === firstIn(played.after.seats, starter))
          );
        return stage.kind === 'place' && lacks(played.after.turn) && goesOn(played) === lacks(played.turn);
      },
    },
  ],
};

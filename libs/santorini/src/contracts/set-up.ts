import { firstSeatStarts, quote, suggest, type Contract, type Seat, type Started } from '@outflank/rules';
import { Board } from '../board/board';
import { WORKERS_EACH } from '../flow/set-up';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import { because, goesOn, onBoard, rebuilt, spaceFree, stageAllows, type After, type Before } from './shared';

export const starterOf = ({ after }: Started<Santorini>): Seat => after.position.starter;

export const startContract: Contract<never, Started<Santorini>> = {
  preconditions: [],
  postconditions: [
    {
      id: 'empty-board',
      description: 'The board has no block, dome or worker.',
      holds: ({ after: { position } }) =>
        position.board.workers.length === 0 && position.board.rebuiltOn(Board.empty).length === 0,
    },
    {
      id: 'no-draft',
      description: 'There is no draft.',
      holds: ({ after }) => after.position.stage.kind !== 'draft',
    },
    firstSeatStarts(starterOf),
  ],
};

function onOffer({ position: { stage }, seats }: Before): readonly string[] {
  if (stage.kind !== 'draft') return [];
  return stage.phase === 'start' ? seats : stage.cards;
}

export const draftContract: Contract<Before, After> = {
  summary: 'A Play of `offer CARD CARD`, `choose CARD` or `start SEAT`, in that order.',
  preconditions: [
    {
      id: 'wrong-stage',
      description: 'The draft has reached that verb.',
      holds: ({ position: { stage }, move }) => stage.kind === 'draft' && stage.phase === move.verb,
      explain: because(({ move }) => `This is no time to ${move.verb}.`),
    },
    {
      id: 'not-on-offer',
      description: 'The cards named are on the table and differ, and a seat named is in the game.',
      holds: (attempt) =>
        new Set(attempt.move.words.filter((word) => onOffer(attempt).includes(word))).size ===
        attempt.move.words.length,
      explain: (attempt) => {
        const stray = attempt.move.words.find((word) => !onOffer(attempt).includes(word));
        return stray === undefined
          ? 'Offer two different cards.'
          : `${quote(stray)} is not on offer${suggest(stray, onOffer(attempt))}`;
      },
    },
  ],
  postconditions: [
    {
      id: 'draft-followed',
      description:
        'The offered cards await the other seat; the chooser holds its choice; the first seat holds the other card, and the seat that it names starts.',
      holds: (played) => {
        const { move, turn, position } = played;
        const { stage, cards, starter } = played.after.position;
        if (move.verb === 'offer')
          return !goesOn(played) && stage.kind === 'draft' && stage.cards.join() === move.words.join();
        if (move.verb === 'choose') return !goesOn(played) && cards[turn] === move.words[0];
        return (
          position.stage.kind === 'draft' && cards[turn] === position.stage.cards.join() && starter === move.words[0]
        );
      },
    },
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
        const [before, now] = [played.position.board, played.after.position.board];
        return (
          now.workerAt(played.move.to)?.owner === played.turn &&
          now.workers.length === before.workers.length + 1 &&
          before.workers.every((worker) => now.find(worker)?.at === worker.at) &&
          rebuilt(played).length === 0
        );
      },
    },
    {
      id: 'starter-places-first',
      description: "The first worker on the board is the starting seat's.",
      holds: ({ position, turn }) => position.board.workers.length > 0 || turn === position.starter,
    },
    {
      id: 'two-workers-each',
      description: 'A seat places both its workers in a row. Once all stand, the starting seat has the first turn.',
      holds: (played) => {
        const { board, stage, starter } = played.after.position;
        const lacks = (seat: Seat | null): boolean => seat !== null && board.workersOf(seat).length < WORKERS_EACH;
        if (!played.seats.some(lacks))
          return stage.kind === 'end' || (isTurnStage(stage) && played.after.turn === starter);
        return stage.kind === 'place' && lacks(played.after.turn) && goesOn(played) === lacks(played.turn);
      },
    },
  ],
};

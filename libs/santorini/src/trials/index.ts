import { offerTrials, quote, type Bounds } from '@outflank/rules';
import { nameOf } from '../board/space';
import type { Board } from '../board/board';
import type { CardContext } from '../rule/context';
import { boundsOf } from '../rule/reading';
import { vocabulary, vocabularyFor } from '../rule/vocabulary';
import type { Santorini } from '../shape';
import { seatsFor } from '../seats';
import type { Slots } from '../slots';
import { isTurnStage } from '../stage';
import { acts } from './acts';
import { MOVE_NEEDS, moveContexts, seatContexts } from './contexts';
import { ruleBehind } from './rule-behind';

/** A board with few blocks reads better by space than as rows. */
const MOST_BY_SPACE = 6;

/** Unless it `isWhole`, it leaves out what is as on an empty board. */
function written(board: Board, isWhole: boolean): object {
  const { heights, domes, workers } = board.write(seatsFor(board.players));
  const built = board.spaces.filter((space) => board.heightOf(space) > 0);
  const bySpace = Object.fromEntries(built.map((space) => [nameOf(space), board.heightOf(space)]));
  return {
    ...((isWhole || built.length > 0) && {
      heights: isWhole || built.length > MOST_BY_SPACE ? heights : bySpace,
    }),
    ...((isWhole || domes.length > 0) && { domes }),
    ...workers,
  };
}

export const trials = offerTrials<Santorini, CardContext, Bounds>({
  acts,
  ruleBehind,

  vocabulary,
  vocabularyUnder: vocabularyFor,
  moveNeeds: MOVE_NEEDS,
  bounds: ({ slots }) => boundsOf(slots as Slots),
  places: ({ position }) => position.board.spaces,
  seatContexts,
  moveContexts,

  examplesStartWithGame: false,
  whyNoExample({ position: { cards } }, key) {
    const dealt = Object.values(cards).filter(Boolean);
    const isLeftOut = dealt.length > 0 && !dealt.includes(key);
    return isLeftOut ? `Nobody holds ${quote(key)} in this trial. Play one in which a player gets it.` : null;
  },
  canStartExample: ({ position: { stage, soFar, cards }, seats, slots }, key) =>
    seats.length === slots.players &&
    isTurnStage(stage) &&
    soFar.board === soFar.start &&
    Object.values(cards).includes(key),
  exampleStart({ position: { board, cards }, turn }, key) {
    const holders = Object.keys(cards).filter((seat) => cards[seat] === key);
    return { ...(holders.length === 1 && { holder: holders[0] }), turn, ...written(board, false) };
  },
  exampleOutcome: ({ position: { stage, board } }) => ({
    ...(isTurnStage(stage) && { phase: stage.phase }),
    ...written(board, true),
  }),
});

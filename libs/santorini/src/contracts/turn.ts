import { quote, type Contract, type Ended, type Passed, type Self, type Situation } from '@outflank/rules';
import { commonFieldsOf } from '../events';
import { turnOptionsOf, turnOptionsWithout } from '../flow/turn-options';
import { canPass } from '../flow/play';
import { stateOf } from '../flow/state';
import { canTakeTurn } from '../flow/open-turn';
import { placings } from '../flow/set-up';
import { toMove } from '../move';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import {
  because,
  goesOn,
  listChoices,
  onBoard,
  rebuilt,
  stageAllows,
  workersGo,
  type After,
  type Before,
} from './shared';
import { stuckSeatLeaves } from './stuck-seat';
import { unlessCardChangesBoard, unlessCardDecides, writtenPostconditions, writtenPreconditions } from './written';

export const powerContract: Contract<Before, After> = {
  summary: "A Play with a card's own verb. The card's clauses say what it needs and does.",
  preconditions: [
    unlessCardDecides(stageAllows('power', "a card's own action")),
    unlessCardDecides({
      id: 'unknown-power',
      description: 'The verb is one that the stage offers, with as many spaces as it takes.',
      holds: (attempt) =>
        [...turnOptionsOf(attempt).offered.keys()]
          .map((move) => toMove(move, attempt.position.board))
          .some(({ verb, words }) => verb === attempt.move.verb && words.length === attempt.move.words.length),
      explain: because(({ move }) => `Your card has no move like ${quote(move.text)}.`),
    }),
    onBoard,
  ],
  postconditions: [],
};

/** Whether the turn can still be finished after the move. True of a move that is not offered at all. */
export function canFinishAfter(attempt: Before): boolean {
  if (attempt.position.stage.kind === 'place') {
    const { allowed, legal } = placings(attempt);
    return !allowed.includes(attempt.move.to) || legal.includes(attempt.move.to);
  }
  const { offered, isLegal } = turnOptionsOf(attempt);
  return !offered.has(attempt.move.text) || isLegal(attempt.move.text);
}

/** For a card that narrows whole turns: whether the move would be legal if the card were not in play. */
export const legalWithoutCard = (attempt: Before, _: unknown, { key }: Self): boolean =>
  turnOptionsWithout(attempt, key).isLegal(attempt.move.text);

export const playContract: Contract<Before, After> = {
  preconditions: [
    ...writtenPreconditions,
    {
      id: 'dead-end',
      description:
        "The move ends the game, or the turn can be finished after it. This is checked after its own kind's clauses.",
      holds: canFinishAfter,
      explain: because(({ move }) => `After ${quote(move.text)} you could not finish your turn.`),
    },
  ],
  postconditions: [
    {
      id: 'move-recorded',
      description: 'The first event has the move, and the last before any GameEnded has the next seat and the stage.',
      holds: ({ events, move, after }) => {
        const fields = events.slice(0, after.result ? -1 : undefined).map(commonFieldsOf);
        return (
          fields[0]?.move === move.text && fields.at(-1)?.next === after.turn && fields.at(-1)?.stage !== undefined
        );
      },
    },
    ...writtenPostconditions,
    stuckSeatLeaves,
  ],
};

export const passContract: Contract<Situation<Santorini>, Passed<Santorini>> = {
  preconditions: [
    {
      id: 'pass-not-allowed',
      description: 'The stage is optional, and the turn can be finished without it.',
      holds: canPass,
      explain: (situation) => `This part of the turn cannot be left out. ${listChoices(situation)}`,
    },
  ],
  postconditions: [
    unlessCardChangesBoard({
      id: 'board-unchanged',
      description: 'No block, dome or worker has changed.',
      holds: (passed) => rebuilt(passed).length === 0 && workersGo(passed),
    }),
    {
      id: 'stage-declined',
      description: 'The turn is over, or has gone on to another phase.',
      holds: (passed) => {
        const [was, is] = [passed.position.stage, passed.after.position.stage];
        return !goesOn(passed) || (isTurnStage(was) && isTurnStage(is) && was.phase !== is.phase);
      },
    },
    ...writtenPostconditions,
    stuckSeatLeaves,
  ],
};

export const endContract: Contract<never, Ended<Santorini>> = {
  preconditions: [],
  postconditions: [
    {
      id: 'one-winner-no-score',
      description:
        'One seat or one team has won, unless a written card or its limit of plies gives a draw, and there is no score.',
      holds: ({ result, after }) =>
        (after.seats.some((seat) => after.position.board.teamOf(seat).join() === result.winners.join()) ||
          result.module !== undefined ||
          result.reason === 'ply-limit') &&
        result.score === null,
    },
    {
      id: 'loser-is-stuck',
      description: 'A game ends for want of moves only if a loser cannot finish a turn.',
      holds: ({ result, after }) =>
        result.reason !== 'no-moves' ||
        after.seats.some((seat) => !result.winners.includes(seat) && !canTakeTurn(stateOf(after), seat)),
    },
  ],
};

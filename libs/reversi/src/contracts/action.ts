import type { Attempt, Contract, Played } from '@outflank/rules';
import { findAction, type ActionMove } from '../action-move';
import type { Square } from '../board/square';
import { isActionTaken } from '../events';
import { turnOf, type Reversi } from '../shape';
import { effectsRecorded } from './effects';
import { legalMovesAdvice } from './advice';
import { endsWhenAllStuck, onePly, turnMovesOn } from './turn';

type Acting = Attempt<Reversi, ActionMove>;

function choicesFor(acting: Acting): readonly (readonly Square[])[] {
  return findAction(acting.slots, acting.move.verb)?.action.choices(turnOf(acting, acting.turn)) ?? [];
}

function whyNot(acting: Acting): string {
  const { slots, move } = acting;
  const { message } = findAction(slots, move.verb)?.action ?? {};
  const choices = choicesFor(acting).map((squares) => [move.verb, ...squares.map(({ name }) => name)].join(' '));
  if (choices.length === 0) return `${message ?? `You cannot ${move.verb} now.`} ${legalMovesAdvice(acting)}`;
  const some = `${choices.slice(0, 10).join(', ')}${choices.length > 10 ? ' and more' : ''}`;
  return `${message ?? `You cannot play ${move.name}.`} You can play ${some}.`;
}

export const actionContract: Contract<Acting, Played<Reversi, ActionMove>> = {
  summary: "A Play that takes one of a rule's actions instead of placing a disc.",
  onlyWith: ['actions'],
  preconditions: [
    {
      id: 'action-not-allowed',
      description: 'The seat may take the action, on these squares.',
      holds: (acting) => {
        const { squares } = acting.move;
        return choicesFor(acting).some(
          (each) => each.length === squares.length && each.every((square, at) => square === squares[at]),
        );
      },
      explain: whyNot,
      fields: ({ slots, move }) => ({ module: findAction(slots, move.verb)?.module }),
    },
  ],
  postconditions: [
    {
      id: 'action-recorded',
      description: 'The first event is ActionTaken, with the move as it was played, and no disc counts as placed.',
      holds: ({ events: [first], move, position, after }) =>
        isActionTaken(first) && first.data.move === move.name && after.position.placed === position.placed,
    },
    effectsRecorded,
    turnMovesOn,
    onePly,
    endsWhenAllStuck,
  ],
};

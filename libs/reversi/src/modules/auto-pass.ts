import { isEvent, turnFieldsOf, z, type Outcome } from '@outflank/rules';
import { hasMove } from '../moves';
import { reversiModule, turnOf, type Reversi } from '../shape';

function werePassedFor({ events, after, slots }: Outcome<Reversi>): boolean {
  // The first event is the command's own.
  const passes = events.slice(1).filter((event) => isEvent(event, 'TurnPassed'));
  const canMove = (seat = ''): boolean => hasMove(turnOf(after, seat));
  const goesOn = after.turn === null || canMove(after.turn);
  // A pass that sets off a rule can change who has a move, and so the server stops after one round of passes.
  if (slots.triggers.length + slots.history.length + slots.endings.length > 0)
    return goesOn || passes.length >= after.seats.length - 1;
  return goesOn && passes.every((event) => !canMove(turnFieldsOf(event).seat));
}

const passedFor = {
  id: 'stuck-seats-passed-for',
  description: 'Each seat that had no move has been passed for, and the seat on turn has one.',
  holds: werePassedFor,
};

const afterPly = { ensuresInstead: { 'one-ply': passedFor } };

export const autoPass = reversiModule({
  id: 'auto-pass',
  version: 1,
  summary: 'The server passes for a player who has no move.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  explainRule: () => ({ title: 'Automatic passes', text: 'If you have no move, your turn is passed for you.' }),
  strategy: () => ({ stuck: 'auto-pass' }),
  contract: { Start: { ensures: [passedFor] }, Play: afterPly, Action: afterPly, Pass: afterPly },
});

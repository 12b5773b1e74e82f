import { isEvent, z, type Outcome } from '@outflank/rules';
import { hasMove } from '../moves';
import { reversiModule, turnOf, type Reversi } from '../shape';

const passedFor = {
  id: 'stuck-seats-passed-for',
  description: 'Each seat that had no move has been passed for, and the seat on turn has one.',
  holds: ({ events, after }: Outcome<Reversi>) =>
    events.every((event) => !isEvent(event, 'TurnPassed') || !hasMove(turnOf(after, event.data.seat))) &&
    (after.turn === null || hasMove(turnOf(after, after.turn))),
};

export const autoPass = reversiModule({
  id: 'auto-pass',
  version: 1,
  summary: 'The server passes for a player who has no move.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  strategy: () => ({ stuck: 'auto-pass' }),
  contract: { Start: { ensures: [passedFor] }, Play: { ensuresInstead: { 'one-ply': passedFor } } },
});

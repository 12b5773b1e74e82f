import { z } from '@outflank/rules';
import { santoriniModule } from '../shape';
import { NOT_FOR_THREE } from '../tags';
import { seatsBegin, turnsGoRound } from './seat-clauses';

export const threePlayers = santoriniModule({
  id: 'three-players',
  version: 1,
  summary:
    'Orange plays after White. The first win ends the game. Who cannot take a whole turn is out: their workers leave, and their card stops acting.',
  parameters: z.strictObject({}),
  conflicts: { [NOT_FOR_THREE]: 'That card is not for three players.' },
  strategy: () => ({ players: 3 }),
  contract: {
    Start: { ensures: [seatsBegin(3)] },
    Play: { ensures: [turnsGoRound] },
    Pass: { ensures: [turnsGoRound] },
  },
});

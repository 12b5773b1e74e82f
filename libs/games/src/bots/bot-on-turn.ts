import type { Game, Occupant } from '@outflank/rules';

export const botOnTurn = ({ turn, players }: Game): Occupant['bot'] =>
  turn === null ? null : (players[turn]?.bot ?? null);

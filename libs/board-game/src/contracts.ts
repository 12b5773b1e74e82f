import { firstSeatStarts, quote, someInWords, type Attempt, type Clause, type Situation } from '@outflank/rules';
import { legalMoves } from './moves';
import type { BoardGame, BoardGameSpec } from './spec';

/** The game's own clauses come first, since they can say better why a move is refused. */
export function contractsOf(spec: BoardGameSpec) {
  const { Start, Play, End } = spec.contract ?? {};
  const advice = (situation: Situation<BoardGame>): string => {
    const moves = legalMoves(spec, situation);
    return moves.length > 0 ? `You can play ${someInWords(moves)}.` : 'You have no move, so pass.';
  };
  const listed: Clause<Attempt<BoardGame>> = {
    id: 'illegal-move',
    description: 'The move is one of the legal moves.',
    holds: (attempt) => legalMoves(spec, attempt).includes(attempt.move),
    explain: (attempt) => `${quote(attempt.move)} is not a legal move. ${advice(attempt)}`,
  };
  const stuck: Clause<Situation<BoardGame>> = {
    id: 'pass-not-allowed',
    description: 'The seat has no legal move.',
    holds: (situation) => legalMoves(spec, situation).length === 0,
    explain: (situation) => `You may pass only when you have no move. ${advice(situation)}`,
  };
  return {
    Start: { preconditions: [], postconditions: [firstSeatStarts<BoardGame>(), ...(Start?.ensures ?? [])] },
    Play: { preconditions: [...(Play?.requires ?? []), listed], postconditions: Play?.ensures ?? [] },
    Pass: { preconditions: [stuck], postconditions: [] },
    End: { preconditions: [], postconditions: End?.ensures ?? [] },
  };
}

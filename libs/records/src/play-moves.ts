import { PASS, quote, situationOf, type Game, type Result, type Seat } from '@outflank/rules';
import type { MovesRecord, RecordedResult } from './record';
import { GameBuilder, Unplayable, type PlayContext } from './game-builder';

// These formats reach only built-in modules, whose contracts the conformance suite has already run.
const UNCHECKED = { seed: 0, postconditions: false };

export function playMoves(record: MovesRecord, context: PlayContext): { builder: GameBuilder; warning: string | null } {
  const variant = context.revisionsOf(record.variant).at(-1);
  if (!variant) throw new Unplayable(`There is no variant ${quote(record.variant)}.`);
  const builder = new GameBuilder(record, variant, { overrides: record.rules }, context);
  for (const seat of builder.rules.seats)
    builder.apply({ type: 'Join', actor: builder.playerIn(seat), seat }, UNCHECKED);
  for (const [index, move] of record.moves.entries()) playMove(builder, move, record.movers?.[index]);

  const { result } = builder.game;
  builder.conclude(record);
  if (!result || !record.result) return { builder, warning: null };
  if (!context.hasOtherRules) requireSameWinner(record.result, result);
  return { builder, warning: disagreement(record.result, result, builder.game) };
}

/** A pass that was left out is made only for a seat that is really stuck. */
function playMove(builder: GameBuilder, move: string, mover: Seat | undefined): void {
  const { turn, ply } = builder.game;
  // Some programs close a game with a pass by each side.
  if (turn === null && move === PASS) return;
  if (turn === null) throw new Unplayable(`${quote(move)} comes after the end of the game.`, ply + 1);
  const actor = builder.playerIn(turn);
  const inTurn = (mover ?? turn) === turn;
  const decision = inTurn
    ? builder.tryApply(move === PASS ? { type: 'Pass', actor } : { type: 'Play', actor, move }, UNCHECKED)
    : null;
  if (decision?.ok) return;

  const { gameType } = builder.rules;
  const isStuck = gameType.legalMoves(situationOf(builder.game, builder.rules)).length === 0;
  if (isStuck && builder.tryApply({ type: 'Pass', actor }, UNCHECKED).ok) {
    playMove(builder, move, mover);
    return;
  }
  const why = decision?.refusal.detail.replace('You can play', 'It can play') ?? `It is ${turn}'s turn.`;
  throw new Unplayable(`${quote(move)} is not legal for ${mover ?? turn}. ${why}`, ply + 1);
}

const hasSameWinner = ({ winner }: RecordedResult, { winners }: Result): boolean =>
  winner === null ? winners.length === 0 : winners.includes(winner);

/** The rules have ended the game, so it cannot be stored with the record's winner, and must not be with another. */
function requireSameWinner(recorded: RecordedResult, played: Result): void {
  if (hasSameWinner(recorded, played)) return;
  const advice =
    recorded.reason === 'recorded'
      ? 'Correct the result, which has Black first, or name the rules that explain it, such as anti or komi.'
      : 'A game that is played out cannot end in another way. To keep the result, remove the last move.';
  throw new Unplayable(`${comparison(recorded, played)} ${advice} To take the board's winner, remove the result.`);
}

function disagreement(recorded: RecordedResult, played: Result, { position }: Game): string | null {
  const agrees = hasSameWinner(recorded, played) && (recorded.agreesWith?.(played, position) ?? true);
  return agrees ? null : `${comparison(recorded, played)} The board is kept.`;
}

const verdictOf = (winner: Seat | null = null): string => (winner === null ? 'a draw' : `a win for ${winner}`);

function comparison(recorded: RecordedResult, played: Result): string {
  const score = Object.values(played.score ?? {}).join('-');
  const claim = hasSameWinner(recorded, played) ? '' : `, ${verdictOf(recorded.winner)}`;
  return `The record says ${quote(recorded.text)}${claim}, but the board gives ${verdictOf(played.winners[0])}${score && `, ${score}`}.`;
}

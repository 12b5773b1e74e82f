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
  return { builder, warning: result && record.result && disagreement(record.result, result, builder.game) };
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

function disagreement(recorded: RecordedResult, played: Result, { position }: Game): string | null {
  const [winner = null] = played.winners;
  if (recorded.agreesWith?.(played, position) ?? winner === recorded.winner) return null;
  const verdict = winner === null ? 'a draw' : `a win for ${winner}`;
  const score = Object.values(played.score ?? {}).join('-');
  return `The record says ${quote(recorded.text)}, but the board gives ${verdict}${score && `, ${score}`}. The board is kept.`;
}

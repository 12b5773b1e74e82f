import type { Attempt, BoardMove, Situation } from '@outflank/rules';
import type { Position } from './position';
import type { BoardGame, BoardGameSpec } from './spec';

const MAX_MOVE_LENGTH = 100;

/** Null for text that can be no game's move. */
export function parseMove(text: string): string | null {
  if (text.length > MAX_MOVE_LENGTH) return null;
  const move = text.trim().toLowerCase().replace(/\s+/g, ' ');
  return move !== 'pass' && /^[a-z0-9][a-z0-9 -]*$/.test(move) ? move : null;
}

interface Listed {
  readonly situation: Situation<BoardGame>;
  readonly moves: readonly string[];
}

const listed = new WeakMap<Position, Listed>();

const isSameTurn = (first: Situation<BoardGame>, second: Situation<BoardGame>): boolean =>
  first.turn === second.turn &&
  first.ply === second.ply &&
  first.slots === second.slots &&
  first.memory === second.memory &&
  first.seats.length === second.seats.length;

/** One command asks for them several times, so the last answer is kept with its position. */
export function legalMoves(spec: BoardGameSpec, situation: Situation<BoardGame>): readonly string[] {
  const known = listed.get(situation.position);
  if (known && isSameTurn(known.situation, situation)) return known.moves;
  const moves = spec.moves(situation);
  listed.set(situation.position, { situation, moves });
  return moves;
}

/** Mostly illegal moves: those of the other seats, each cell, and legal ones with a cell changed. */
export function candidateMoves(spec: BoardGameSpec, situation: Situation<BoardGame>): string[] {
  const { position, seats } = situation;
  const { cells } = position.grid;
  const ofAnySeat = seats.flatMap((turn) => spec.moves({ ...situation, turn }));
  const changed = ofAnySeat.map((move, index) => move.replace(/\S+$/, cells[index % cells.length] ?? ''));
  return [...new Set([...ofAnySeat, ...changed, ...cells])];
}

export function picksOf(spec: BoardGameSpec, attempt: Attempt<BoardGame>): BoardMove['picks'] {
  if (spec.picks) return spec.picks(attempt);
  const cells = attempt.move.split(/[ -]/).filter((word) => attempt.position.grid.has(word));
  return cells.length > 0 ? [cells] : [];
}

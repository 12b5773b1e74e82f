import { createHash } from 'node:crypto';
import { messageOf, PASS, type PositionKeys } from '@outflank/rules';
import { positionSchema } from './events';
import { parseMove } from './move-text';
import { Position, type WrittenPosition } from './position';
import type { BoardGameSpec } from './spec';
import { claimedOn } from './symmetries';

const namesCell = (json: string): boolean => /\b[a-z]\d{1,2}\b/.test(json);

function keyOf(position: Position, symmetries: BoardGameSpec['symmetries']): bigint {
  const { grid, state } = position;
  // The state is not mirrored with the board, so one that names a cell keeps the images apart.
  const images = namesCell(JSON.stringify(state)) ? [] : claimedOn(grid, symmetries).map(({ imageOf }) => imageOf);
  const texts = [(cell: string) => cell, ...images].map((imageOf) =>
    grid.cells.map((cell) => `${position.at(imageOf(cell)) ?? ''}:${position.levelOf(imageOf(cell))}`).join(),
  );
  const [least = ''] = texts.sort();
  return createHash('sha256').update(`${grid.layout.tiles} ${grid.layout.columns} ${least}`).digest().readBigInt64BE();
}

/** Moves stand between commas, since one may have several words. */
function parseMoves(text: string): string[] | null {
  const parts = text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const moves = parts.map((part) => (part.toLowerCase() === PASS ? PASS : parseMove(part)));
  return moves.every((move) => move !== null) ? moves : null;
}

export const positionKeysOf = ({ id, symmetries }: BoardGameSpec): PositionKeys<Position> => ({
  defaultVariants: [id],
  keyOf: (position, symmetric) => keyOf(position, symmetric ? symmetries : undefined),
  // Nothing is known of the game, so a board may come again with another seat on turn.
  needsWholeState: () => true,
  namesPlace: namesCell,
  parseMoves,
  parsePosition(text) {
    try {
      return { position: Position.read(positionSchema.parse(JSON.parse(text)) as WrittenPosition) };
    } catch (error) {
      const why = error instanceof RangeError ? ` ${messageOf(error)}` : '';
      return `Give a position as the JSON that a game's state has under \`position\`.${why}`;
    }
  },
  canonicalMove: (moves) => moves.toSorted().find((move) => move !== PASS) ?? moves[0],
});

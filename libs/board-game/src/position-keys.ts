import { createHash } from 'node:crypto';
import { messageOf, PASS, type PositionKeys } from '@outflank/rules';
import type { CheckedGame } from './checked-game';
import { positionSchema } from './events';
import { parseMove } from './move-text';
import { Position, type Change, type WrittenPosition } from './position';
import { laidOut, replaced } from './set-up';
import type { SharedSlots } from './shape';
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

/** Reads `d1:red, d2:yellow king, a1:3`, in which a number is a level. Any other cell is empty. */
function changeOf(text: string): Change {
  const entries = text
    .split(',')
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const [cell = '', held = ''] = part
        .toLowerCase()
        .split(':')
        .map((word) => word.trim());
      return [cell, /^-?\d+$/.test(held) ? Number(held) : held] as const;
    });
  const ofType = <T>(type: string) =>
    Object.fromEntries(entries.filter(([, held]) => typeof held === type)) as Record<string, T>;
  return { pieces: ofType<string>('string'), levels: ofType<number>('number') };
}

function parsePosition(game: CheckedGame, text: string, slots: SharedSlots): { position: Position } | string {
  try {
    if (!text.trimStart().startsWith('{'))
      return { position: replaced(laidOut(game, slots).position, changeOf(text), game.kinds) };
    return { position: Position.read(positionSchema.parse(JSON.parse(text)) as WrittenPosition) };
  } catch (error) {
    const why = error instanceof RangeError ? `${messageOf(error)} ` : '';
    return `${why}List the pieces, like \`a1:${slots.seats.slice(0, 2).join(', b2:')}\`, or give the JSON of a state's \`position\`.`;
  }
}

export const positionKeysOf = (game: CheckedGame): PositionKeys<Position> => ({
  defaultVariants: [game.spec.id],
  keyOf: (position, symmetric) => keyOf(position, symmetric ? game.spec.symmetries : undefined),
  // Nothing is known of the game, so a board may come again with another seat on turn.
  needsWholeState: () => true,
  namesPlace: namesCell,
  parseMoves,
  parsePosition: (text, slots) => parsePosition(game, text, slots as SharedSlots),
  canonicalMove: (moves) => moves.toSorted().find((move) => move !== PASS) ?? moves[0],
});

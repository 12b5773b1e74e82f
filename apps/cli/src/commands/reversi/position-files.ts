import { bytesOf, formatsOf, playRecord, readGames, type GameFile } from '@outflank/records';
import { holdsBoards, lastPositionOf, lastPositionsIn, NO_SIDE, reversi } from '@outflank/reversi';
import type { LastPosition, PositionNote } from '@outflank/reversi';
import { builtInVariants, Catalogue } from '@outflank/rules';
import type { UnpackedFile } from '@outflank/unpack';
import { UsageError } from '../../failure';
import { offlinePlayOptions } from '../../game-entries';
import type { Side } from './position-argument';
import { pluralize } from '../../terminal';

/** A file that is no text has a zero among this many bytes. */
const BINARY_WITHIN = 1024;

/** `place` is such as `club.obf, line 3`, and is empty for a position that was given as the argument. */
export type Found = (LastPosition | PositionNote) & { readonly place: string };

/** Each board of these files after its moves, and each game's last position. */
export function* positionsIn(files: readonly UnpackedFile[]): Iterable<Found> {
  for (const unpacked of files) {
    if ('fault' in unpacked) throw new UsageError(`Cannot read ${unpacked.name}. ${unpacked.fault}`);
    const { file, name, inArchive } = unpacked;
    for (const found of holdsBoards(file) ? lastPositionsIn(file) : lastPositionsOfGames(file, inArchive))
      yield { ...found, place: name && `${name}, line ${found.line}` };
  }
}

function* lastPositionsOfGames(file: GameFile, inArchive: boolean): Iterable<LastPosition | PositionNote> {
  const catalogue = new Catalogue([reversi]);
  const variants = [...builtInVariants(catalogue).values()];
  for (const entry of readGames(file, formatsOf(catalogue))) {
    if (entry.kind === 'companion') continue;
    // A few boards among much other text are no file of games, but here nothing else can be meant.
    if (entry.kind === 'unknown') {
      const boards = inArchive ? [] : [...lastPositionsIn(file)];
      if (boards.length === 0 && !inArchive && bytesOf(file, BINARY_WITHIN).includes(0))
        throw new UsageError(`Cannot read ${file.name}. ${entry.message}`);
      yield* boards;
      continue;
    }
    // A binary file has no lines, so its games are numbered instead.
    const line = entry.line ?? entry.game ?? 1;
    if (entry.kind !== 'game') {
      yield { kind: entry.kind, line, message: entry.message };
      continue;
    }
    const outcome = playRecord(entry.record, offlinePlayOptions(catalogue, variants, entry.format));
    yield outcome.ok ? lastPositionOf(outcome.played, line) : { kind: 'fault', line, message: outcome.message };
  }
}

/** The side to move, from the position or from `--to-move`, or else why there is none. */
export function sideOf({ toMove, movesPlayed }: LastPosition, given: Side | undefined): { side: Side } | string {
  const side = toMove ?? given;
  if (side === undefined) return `${NO_SIDE} Or give --to-move black or white.`;
  if (given === undefined || given === side) return { side };
  return `The position${movesPlayed > 0 ? ' after the moves' : ''} has ${side} to move, but --to-move says ${given}. Leave out --to-move.`;
}

export const withPlace = ({ place }: Pick<Found, 'place'>, message: string): string =>
  place === '' ? message : `${place}: ${message}`;

/** The user has not seen a position that moves led to, and a score means nothing without its side. */
export const describeLast = ({ movesPlayed }: LastPosition, side: Side): string =>
  `This is the position after ${pluralize(movesPlayed, 'move')}, with ${side} to move.`;

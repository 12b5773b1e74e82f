import {
  bytesOf,
  formatCount,
  Unreadable,
  type Entry,
  type Format,
  type GameFile,
  type Sample,
} from '@outflank/records';
import { squareAt } from '../board/square';
import { pluralize } from '../pluralize';
import { byScore } from './recorded-result';
import { recordRules } from './settings';
import { HEADER_BYTES, namesBeside } from './wthor-names';

const [GAME_BYTES, SCORE_AT, MOVES_AT, SQUARES] = [68, 6, 8, 64];

/** A move is 10 times its row plus its column, each from 1. */
const MOVES = Array.from({ length: 256 }, (_, code) => {
  const [row, column] = [Math.floor(code / 10), code % 10];
  return [row, column].every((line) => line >= 1 && line <= 8) ? squareAt(row - 1, column - 1).name : undefined;
});
const RESULTS = Array.from({ length: SQUARES + 1 }, (_, black) =>
  byScore(`${black}-${SQUARES - black}`, { black, white: SQUARES - black }),
);
// Spreading these into each record would make reading four times slower.
const { kind, variant, rules } = recordRules();

/** WTHOR has no mark, but starts with its edition's date. No text starts with a byte from 19 to 21, the century. */
function find({ bytes: [century = 0, year = 0, month = 0, day = 0] }: Sample): number | null {
  return century >= 19 && century <= 21 && year < 100 && month <= 12 && day <= 31 ? 0 : null;
}

function* read(file: GameFile): Iterable<Entry> {
  const header = Buffer.from(bytesOf(file, HEADER_BYTES));
  if (header.length < HEADER_BYTES) throw new Unreadable('The file ends inside its WTHOR header. It is cut off.');
  if (header[13] === 1) throw new Unreadable('This is a WTHOR file of puzzles, which holds no games.');
  const [count, year, side] = [header.readUInt32LE(4), header.readUInt16LE(10), header.readUInt8(12)];
  if (count === 0 && header.readUInt16LE(8) > 0) {
    yield { kind: 'companion' };
    return;
  }
  if (side !== 0 && side !== 8)
    throw new Unreadable(`This WTHOR file is for ${side} by ${side}. Only those for 8 by 8 can be read.`);
  const spare = file.size - HEADER_BYTES - count * GAME_BYTES;
  const counted = `The header counts ${pluralize(count, 'game')}`;
  if (spare < 0)
    throw new Unreadable(`${counted}, but the file is ${pluralize(-spare, 'byte')} too short. It is cut off.`);

  const [players, tournaments] = [namesBeside(file, 'WTHOR.JOU'), namesBeside(file, 'WTHOR.TRN')];
  if (count === 0) yield warning('The file holds no games.');
  if (spare > 0)
    yield warning(
      `${counted}. The ${pluralize(spare, 'byte')} after ${count === 1 ? 'it' : 'them'} ${spare === 1 ? 'is' : 'are'} not read.`,
    );
  if (!players)
    yield warning(
      'There is no readable WTHOR.JOU beside the file, so its players have no names. Import it again with one to add them.',
    );
  if (!tournaments)
    yield warning(
      'There is no readable WTHOR.TRN beside the file, so its games have no tournament. Import it again with one to add that.',
    );

  const playedOn = year >= 1000 && year <= 9999 ? String(year) : null;
  let [game, unnamed] = [0, 0];
  for (const bytes of gamesOf(file, count)) {
    game++;
    const moves = movesOf(bytes);
    const result = RESULTS[bytes.readUInt8(SCORE_AT)];
    if (typeof moves === 'number') {
      const message = `Move ${moves + 1} has the code ${bytes.readUInt8(MOVES_AT + moves)}, which is no square.`;
      yield { kind: 'fault', game, line: null, ply: null, message };
    } else if (!result) {
      const message = `Black's score is ${bytes.readUInt8(SCORE_AT)}, on a board of ${SQUARES} squares.`;
      yield { kind: 'fault', game, line: null, ply: null, message };
    } else {
      const tournament = tournaments ? tournaments[bytes.readUInt16LE(0)] : null;
      const [black, white] = players ? [players[bytes.readUInt16LE(2)], players[bytes.readUInt16LE(4)]] : ['', ''];
      if (tournament === undefined || black === undefined || white === undefined) unnamed++;
      const record = {
        kind,
        variant,
        rules,
        players: { black: black ?? '', white: white ?? '' },
        ratings: {},
        site: 'WTHOR',
        tournament: tournament ?? null,
        playedOn,
        result,
        moves,
      };
      yield { kind: 'game', game, line: null, format: wthor.id, record };
    }
  }
  if (unnamed > 0)
    yield warning(
      `WTHOR.JOU or WTHOR.TRN lacks names for ${formatCount(unnamed)} of the games. It is older, or cut off.`,
    );
}

const warning = (message: string): Entry => ({ kind: 'warning', game: null, line: null, message });

function* gamesOf(file: GameFile, count: number): Iterable<Buffer> {
  let [held, at, left] = [Buffer.alloc(0), HEADER_BYTES, count];
  for (const chunk of file.chunks()) {
    held = Buffer.concat([held, chunk]);
    for (; left > 0 && at + GAME_BYTES <= held.length; at += GAME_BYTES, left--)
      yield held.subarray(at, at + GAME_BYTES);
    if (left === 0) return;
    if (at <= held.length) [held, at] = [held.subarray(at), 0];
  }
  throw new Unreadable('The file became shorter while it was read.');
}

/** A number is the index of a code that is no square. Zeros are padding only at the end. */
function movesOf(bytes: Buffer): string[] | number {
  let end = GAME_BYTES;
  while (end > MOVES_AT && bytes[end - 1] === 0) end--;
  const moves: string[] = [];
  for (let at = MOVES_AT; at < end; at++) {
    const move = MOVES[bytes[at] ?? 0];
    if (move === undefined) return at - MOVES_AT;
    moves.push(move);
  }
  return moves;
}

/** The archive of the Fédération Française d'Othello. */
export const wthor: Format = { id: 'wthor', find, read };

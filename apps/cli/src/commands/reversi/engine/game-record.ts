import { type GameEvent, moveOf, type OutflankClient } from '@outflank/client';
import { EMPTY, parseTranscript, Position, type Square, type StartingPoint } from '@outflank/reversi';
import { findEvent, PASS, type Rules } from '@outflank/rules';

type Colour = 'black' | 'white';

/** A game of plain Reversi so far, passes included. */
export interface GameRecord {
  readonly start: StartingPoint;
  readonly moves: readonly { readonly seat: string; readonly move: string }[];
}

export const otherSeat = (seat: string): Colour => (seat === 'black' ? 'white' : 'black');

export const usualStart = (side: number): StartingPoint => ({
  board: Position.start({ rows: side, columns: side }),
  seat: 'black',
});

const isSame = (a: StartingPoint, b: StartingPoint): boolean => a.seat === b.seat && a.board.cells === b.board.cells;

/** Whether an engine starts there by itself. A board with an odd side has no agreed middle. */
export const isUsualStart = (start: StartingPoint): boolean =>
  start.board.rows % 2 === 0 && isSame(start, usualStart(start.board.rows));

export const movesAt = ({ board, seat }: StartingPoint): string[] =>
  board.moves(seat as Colour).map(({ name }) => name);

export const positionAfter = ({ start, moves }: GameRecord): StartingPoint =>
  moves.reduce(
    ({ board }, { seat, move }) => ({
      board: move === PASS ? board : (board.play(move, seat as Colour) ?? board),
      seat: otherSeat(seat),
    }),
    start,
  );

export const withMoves = (record: GameRecord, moves: GameRecord['moves']): GameRecord => ({
  ...record,
  moves: [...record.moves, ...moves],
});

export const movesIn = (events: readonly GameEvent[]): GameRecord['moves'] =>
  events.flatMap((event) => moveOf(event) ?? []);

/** Adds the pass of a seat that has no move. */
export function withPass(record: GameRecord): GameRecord {
  const position = positionAfter(record);
  return movesAt(position).length > 0 ? record : withMoves(record, [{ seat: position.seat, move: PASS }]);
}

/** The openings that the rules draw from, such as XOT's. */
export function openingsOf({ resolved }: Rules): Square[][] {
  const { lines = [] } = (resolved.rules['opening-list'] ?? {}) as { lines?: string[] };
  return lines.map((line) => parseTranscript(line) ?? []);
}

export const recordOfOpening = (side: number, opening: readonly Square[]): GameRecord =>
  opening.reduce<GameRecord>(
    (before, { name }) => {
      const record = withPass(before);
      return withMoves(record, [{ seat: positionAfter(record).seat, move: name }]);
    },
    { start: usualStart(side), moves: [] },
  );

/**
 * What came before a game's first move, or null while that is still to be drawn. A fork and an opening are traced back
 * to the usual start, since most GTP engines can be told only moves.
 */
export async function recordBefore(
  client: OutflankClient,
  events: readonly GameEvent[],
  rules: Rules,
): Promise<GameRecord | null> {
  const created = findEvent(events, 'GameCreated')?.data;
  const started = findEvent(events, 'GameStarted')?.data ?? created?.resumes?.start;
  if (!started) return null;
  const start = { board: Position.fromRows((started.position as { board: string[] }).board), seat: started.next ?? '' };

  const candidates = openingsOf(rules)
    .filter((opening) => opening.every((square) => start.board.get(square) !== EMPTY))
    .map((opening) => recordOfOpening(start.board.rows, opening));
  if (created?.forkedFrom) {
    const { gameId, version } = created.forkedFrom;
    const parent = (await client.games.events(gameId)).slice(0, version);
    const before = await recordBefore(client, parent, rules);
    if (before) candidates.push(withMoves(before, movesIn(parent)));
  }
  return candidates.find((record) => isSame(positionAfter(record), start)) ?? { start, moves: [] };
}

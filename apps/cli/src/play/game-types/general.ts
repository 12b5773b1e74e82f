import { quote, quoteAll, type BoardMove } from '@outflank/rules';
import { drawBoard, legendOf } from '../board/draw-board';
import { seatPieces } from '../board/seat-pieces';
import type { PlayEvent, PlayState } from '../games/open-game';
import { describeContents, type Content } from '../rule-view';
import type { Line } from '../screen';
import type { GameUi } from './game-ui';

/** Moves that begin alike are listed one by one up to this many. */
const FEW = 3;

const movesOf = ({ board }: PlayState): readonly BoardMove[] => board?.moves ?? [];
const firstWord = (move: string): string => move.split(/[ -]/)[0] ?? '';

function draw(state: PlayState, marked: readonly string[], last: readonly string[]): Line[] {
  const { board, seats } = state;
  if (!board) return [];
  const firstPicks = new Map(movesOf(state).map(({ move, picks }) => [move, picks[0]?.[0]]));
  const wanted = new Set(marked.map((mark) => firstPicks.get(mark) ?? mark));
  const cells = board.cells.map(({ name }) => name).filter((name) => wanted.has(name));
  const options = { pieces: seatPieces(Object.keys(seats)), marked: cells, last };
  return [...drawBoard(board, options), ...legendOf(board, options)];
}

/** A move as the game writes it, or the cells that are picked to make it, such as `a7c5` or `d1` for `d`. */
function readMove(words: readonly string[], state: PlayState, verbs: readonly string[] = []): string {
  const typed = words.join(' ');
  const text = typed.normalize('NFKC').toLowerCase();
  const written = [typed, text].find((move) => state.legalMoves?.includes(move));
  if (written !== undefined) return written;
  if (verbs.includes(firstWord(text))) return `use ${text}`;
  if (!/^(?:[a-z]\d{1,2}[\s,-]*)+$/.test(text)) return text;
  const cells = (text.match(/[a-z]\d+/g) ?? []).join(' ');
  const meant = movesOf(state).flatMap(({ move, picks }) => (picks.some((way) => way.join(' ') === cells) ? move : []));
  if (meant.length > 1) throw new Error(`${quote(typed)} could be ${quoteAll(meant)}. Type one of them.`);
  return meant[0] ?? cells;
}

function summarizeMoves(moves: readonly string[]): { plain: string[]; actions: string[] } {
  const longer = moves.filter((move) => firstWord(move) !== move);
  const starts = [...new Set(longer.map(firstWord))];
  const many = starts.filter((start) => longer.filter((move) => firstWord(move) === start).length > FEW);
  return {
    plain: moves.filter((move) => firstWord(move) === move || !many.includes(firstWord(move))),
    actions: many.map((start) => `${start} ...`),
  };
}

/** The first round shows how a move is written. */
function pendingAction({ legalMoves, canPass, ply, seats }: PlayState): string | undefined {
  const example = legalMoves?.[0];
  if (example === undefined) return undefined;
  const how = ply < Object.keys(seats).length ? `, as in ${quote(example)}` : '';
  return how || canPass ? `move${how}${canPass ? ', or pass' : ''}` : undefined;
}

function describeChanges({ type, data }: PlayEvent, { seats }: PlayState): string[] {
  if (type !== 'BoardChanged') return [];
  const { pieces = {}, levels = {} } = data as { pieces?: Record<string, Content>; levels?: Record<string, number> };
  return [
    ...describeContents(Object.entries(pieces), Object.keys(seats)),
    ...Object.entries(levels).map(([cell, level]) => `sets ${cell} to level ${level}`),
  ];
}

/** For any game type without a skin. It needs only the states, and so not the game's plugin. */
export const general: GameUi = {
  pieces: {},
  draw,
  seatSummary: () => '',
  pendingAction,
  summarizeMoves,
  readMove,
  describeChanges,
  beginsMove: (word, state, verbs = []) =>
    /^(?:[a-z]$|[a-z]?\d)/i.test(word) ||
    [...(state.legalMoves ?? []).map(firstWord), ...verbs].includes(firstWord(word.toLowerCase())),
};

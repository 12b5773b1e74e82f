import { capitalised, describeExit, describeSeats, resultHeadline, type GameState } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { byName, cellsNamedIn, contentOf, type BoardCells } from './board-cells';
import { lookOf } from './looks';
import { idInWords, nameOf } from './names';
import { markedLabels, marksOn, valuesShownFor } from './rule-values';
import { partnersOf, type Scene, type SceneSeat } from './scene';

/** A game at one ply. */
export interface Ply {
  /** The variant's. */
  readonly title: string;
  readonly state: GameState;
  readonly board: BoardCells | null;
  /** The last turn that had a play, as far as it has gone, and the passes since. */
  readonly moves: readonly { readonly seat: string; readonly move: string }[];
  /** The board before those moves. */
  readonly before: BoardCells | null;
}

/** One changes nothing that a picture shows, and the other can be seen. */
const UNNAMED_RULES = ['clock', 'board-size'];

function headingOf({ title, state: { name, overrides, source } }: Ply): string {
  const own = Object.keys(overrides).filter((key) => !UNNAMED_RULES.includes(key) && overrides[key] !== null);
  const rules = own.length > 0 ? `${title} (${own.map(idInWords).join(', ')})` : title;
  const { tournament, playedOn } = source ?? {};
  // Many tournaments are named with their year, which may be all that is known of the date.
  return [rules, name, tournament, playedOn && !tournament?.includes(playedOn) && playedOn]
    .flatMap((part) => (part ? isolated(part) : []))
    .join(' · ');
}

function movesInWords(moves: Ply['moves']): string {
  const words = moves.map(({ seat, move }, index) => {
    const what = isolated(move.replace(/^use /, ''));
    return seat === moves[index - 1]?.seat ? what : `${capitalised(seat)} ${what}`.trim();
  });
  // Without its plugin, a game type with events of its own may have no text for a move.
  return words.filter(Boolean).join(', ');
}

function lastMoveOf({ state, moves }: Ply): string {
  if (state.position === null) return '';
  if (moves.length === 0) return 'Start';
  // After a pass, the play that is still marked was another seat's, and had another number.
  const earlier = moves.findLastIndex(({ seat }) => seat !== moves.at(-1)?.seat) + 1;
  const after = earlier > 0 ? `, after ${movesInWords(moves.slice(0, earlier))}` : '';
  return `Move ${state.ply}: ${movesInWords(moves.slice(earlier))}${after}`;
}

function standingOf({ result, seats, teams, turn, voided }: GameState): string {
  if (result) return `${resultHeadline(result, Object.keys(seats), teams)}${voided ? ' (does not count)' : ''}`;
  return turn === null ? 'Waiting for players' : `${capitalised(turn)} to move`;
}

function seatsOf(state: GameState): SceneSeat[] {
  const { gameType, position, interimScore, result, teams = [], out, ruleValues } = state;
  const look = lookOf(gameType);
  const score = interimScore ? (result?.score ?? interimScore) : position && look.countsIn?.(position);
  return Object.entries(state.seats).map(([seat, holder]) => {
    const [partners, exit] = [partnersOf({ teams }, seat), out[seat]];
    const notes = [
      position && look.cardOf?.(position, seat),
      partners.length > 0 && `With ${describeSeats(partners)}`,
      exit && capitalised(describeExit(exit)),
      ...valuesShownFor(ruleValues, seat),
    ];
    return {
      seat,
      name: holder?.engine ? `${nameOf(holder)} (engine)` : nameOf(holder),
      score: score ? (score[seat] ?? 0).toLocaleString('en') : null,
      notes: notes.flatMap((note) => (note ? [note] : [])),
    };
  });
}

function cellsOfLastMove({ board, before, moves }: Ply): Pick<Scene, 'played' | 'left'> {
  if (!board || !before) return { played: [], left: [] };
  const [now, earlier] = [byName(board), byName(before)];
  const everyCell = new Map([...earlier, ...now]);
  const named = moves.flatMap(({ move }) => cellsNamedIn(move, everyCell));
  const hasChanged = (name: string): boolean => contentOf(now.get(name)) !== contentOf(earlier.get(name));
  const played = named.length > 0 ? [...new Set(named)] : [...everyCell.keys()].filter(hasChanged);
  const isLeft = (name: string): boolean =>
    name !== named.at(-1) && earlier.get(name)?.piece !== undefined && now.get(name)?.piece === undefined;
  return { played, left: played.filter(isLeft) };
}

export function sceneOf(ply: Ply): Scene {
  const { state } = ply;
  const { gameType, teams = [], ruleValues = [], barredMoves = [] } = state;
  const board = ply.board?.cells.length ? ply.board : null;
  const cells = board?.cells.map(({ name }) => name) ?? [];
  return {
    gameType,
    ply: state.ply,
    heading: headingOf(ply),
    lastMove: lastMoveOf(ply),
    standing: standingOf(state),
    seats: seatsOf(state),
    teams,
    board,
    ...cellsOfLastMove(ply),
    barred: barredMoves.filter((move) => cells.includes(move)),
    marks: cells.flatMap((cell) => marksOn(cell, ruleValues).map((mark) => ({ ...mark, cell }))),
    markLabels: markedLabels(ruleValues).map(isolated),
    notes: valuesShownFor(ruleValues, null),
  };
}

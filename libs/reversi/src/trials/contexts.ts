import { Chance, memorize, seatsAfter } from '@outflank/rules';
import type { ExpressionSite, MoveContext, Seat, Situation } from '@outflank/rules';
import { actionMoveOf, findAction, isAction, PLACE, START, type Move } from '../action-move';
import { discOf, HOLE } from '../board/cell';
import { evolve } from '../events';
import { flipsOf, linesOf } from '../flips';
import { play } from '../flow';
import { historyAfterPly } from '../history';
import { legalActions } from '../moves';
import { contextOf, plyContext, type Need, type RuleContext } from '../rule/context';
import { NONE } from '../rule/values';
import { turnOf, type Reversi } from '../shape';
import type { Ply, Turn } from '../slots';

export const MOVE_NEEDS = ['square', 'flipped', 'lines', 'ply', 'wave', 'next'] satisfies Need[];

type Field = Readonly<Record<string, unknown>> | undefined;

/** What is drawn is only one of the things that could be. */
const anyChance = (): Chance => new Chance(0);

export function seatContexts(situation: Situation<Reversi>): { seat: Seat; context: RuleContext }[] {
  const { seats, turn } = situation;
  return [...new Set([turn, ...seatsAfter(seats, turn)])].map((seat) => ({
    seat,
    context: { ...contextOf(turnOf(situation, seat)), chance: anyChance() },
  }));
}

function plyOf(before: Turn, move: Move): Ply {
  return isAction(move)
    ? { action: move.verb, before, squares: move.squares, flips: [] }
    : { action: PLACE, before, squares: [move], flips: flipsOf(before, move) };
}

/** As the first effect sees it: a disc has been placed and has flipped, and an action has done nothing yet. */
function beforeEffects(ply: Ply): RuleContext {
  const { before, squares, flips, action } = ply;
  if (action !== PLACE) return plyContext(before, ply, anyChance());
  const board = before.board.fill([...squares, ...flips], discOf(before.seat));
  const placed = { ...before, board, placed: before.placed + 1 };
  const memory = historyAfterPly(placed, ply).reduce(memorize, before.memory);
  return { ...plyContext({ ...placed, memory }, ply, anyChance()), wave: flips };
}

/** As an ending or a promise sees it. */
function afterEffects(situation: Situation<Reversi>, move: Move, ply: Ply): RuleContext {
  const events = play(situation, move, anyChance());
  const position = events.reduce(evolve, situation.position);
  const after = turnOf({ ...situation, position, memory: events.reduce(memorize, situation.memory) }, situation.turn);
  const { next } = events[0]?.data as { next: Seat | null };
  return { ...plyContext(after, ply, anyChance()), next: next ?? NONE };
}

/** An action that names one square is asked about every square. The others are asked about as they can be played. */
function actionMoves(turn: Turn, verb: string, written: Field, everySquare: Move[]): Move[] {
  if (written?.on === undefined) return [actionMoveOf(verb, [])];
  if (written.to !== undefined && findAction(turn.slots, verb))
    return legalActions(turn).filter((move) => move.verb === verb);
  return everySquare.flatMap((square) => (isAction(square) ? [] : actionMoveOf(verb, [square])));
}

export function moveContexts(situation: Situation<Reversi>, site: ExpressionSite): MoveContext<RuleContext>[] {
  const { written, needs, path } = site;
  const [list = '', item = '', field] = path;
  const part = (written[list] as Record<string, Field> | null | undefined)?.[item];
  const turn = turnOf(situation, situation.turn);
  const squares = turn.board.squares.filter((square) => turn.board.get(square) !== HOLE);
  const each = (
    moves: readonly Move[],
    contextFor: (ply: Ply, move: Move) => RuleContext,
  ): MoveContext<RuleContext>[] =>
    moves.map((move) => ({
      move: move.name,
      place: (isAction(move) ? move.squares.at(-1) : move)?.name ?? null,
      context: contextFor(plyOf(turn, move), move),
    }));

  if (list === 'actions' && field === 'do') return each(actionMoves(turn, String(item), part, squares), beforeEffects);
  if (list === 'triggers' && part?.after === 'action') return each(legalActions(turn), beforeEffects);
  if (list === 'triggers' && (part?.after === 'pass' || part?.after === START)) {
    const context = beforeEffects({ action: part.after, before: turn, squares: [], flips: [] });
    return [{ move: part.after, place: null, context }];
  }
  if (list === 'endings' || list === 'ensures') return each(squares, (ply, move) => afterEffects(situation, move, ply));
  if (list === 'triggers' || needs.has('ply') || needs.has('wave')) return each(squares, beforeEffects);
  return each(squares, ({ squares: [square], flips }) => ({
    ...contextOf(turn, square, flips, null, anyChance()),
    lines: square ? linesOf(turn, square) : [],
  }));
}

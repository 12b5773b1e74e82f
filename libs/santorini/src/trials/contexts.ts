import type { ExpressionSite, MoveContext, Seat, Situation } from '@outflank/rules';
import { distance, nameOf, NOWHERE } from '../board/space';
import { turnOptionsOf } from '../flow/turn-options';
import { toMove } from '../move';
import { contextOf, plyContext, type CardContext, type Need } from '../rule/context';
import { USUAL_ACTIONS } from '../rule/schema';
import type { Santorini } from '../shape';
import { seatAfter, SEATS, seatsFrom } from '../seats';
import { isTurnStage } from '../stage';
import { applyEffects, newTurn, ownSpaces, workerOf, type Turn } from '../turn/effect';
import { blockOn, domeOn, stepTo, type Action } from '../turn/phase';
import { TOP } from '../board/board';
import { usersOf } from '../uses';
import { plyOf } from '../written-card';

export const MOVE_NEEDS = ['space', 'ply', 'ahead', 'behind'] satisfies Need[];

type Part = Readonly<Record<string, unknown>>;

/** Before the cards are dealt, the seat on turn stands for the holder. */
function holdersOf({ position, turn, seats }: Situation<Santorini>, key: string): Seat[] {
  const holders = usersOf(position, seatsFrom(seats, turn), key);
  return holders.length > 0 ? holders : [turn];
}

/** A seat's turn so far, or as it would begin now. */
function turnFor({ position: { soFar, board }, memory }: Situation<Santorini>, seat: Seat): Turn {
  return { ...(soFar.seat === seat ? soFar : newTurn(seat, board)), memory };
}

function phaseIn(situation: Situation<Santorini>): string {
  if (!isTurnStage(situation.position.stage)) return '';
  const { rules, index } = turnOptionsOf(situation);
  return rules.labelOf(index);
}

const partAt = ({ written, path: [list = '', item = ''] }: ExpressionSite): Part =>
  (written[list] as Record<string, Part | null> | null | undefined)?.[item] ?? {};

/** The seat on whose turn a part applies. */
function moverFor(situation: Situation<Santorini>, site: ExpressionSite, holder: Seat): Seat {
  const { whose = site.path[0] === 'vetoes' ? 'enemy' : 'holder' } = partAt(site);
  const { position, seats, turn } = situation;
  if (whose === 'both' || site.path[0] === 'let') return turn;
  if (whose !== 'enemy') return holder;
  return position.board.areEnemies(holder, turn) ? turn : seatAfter(seats, holder);
}

export function seatContexts(
  situation: Situation<Santorini>,
  site: ExpressionSite,
): { seat: Seat; context: CardContext }[] {
  return holdersOf(situation, site.key).map((seat) => {
    const turn = turnFor(situation, moverFor(situation, site, seat));
    return { seat, context: contextOf(turn, seat, phaseIn(situation)) };
  });
}

/** A step to each space, by the worker that has stepped or else by each of the nearest. */
function stepsAnywhere(turn: Turn): Action[] {
  const workers = workerOf(turn) === NOWHERE ? ownSpaces(turn) : [workerOf(turn)];
  return turn.board.spaces
    .filter((to) => !ownSpaces(turn).includes(to))
    .flatMap((to) => {
      const nearest = Math.min(...workers.map((from) => distance(from, to)));
      return workers.filter((from) => distance(from, to) === nearest).map((from) => stepTo(turn, from, to));
    });
}

function movesOf(action: string, turn: Turn, offered: readonly Action[]): Action[] {
  if (action === 'step') return stepsAnywhere(turn);
  if (USUAL_ACTIONS.includes(action))
    return turn.board.spaces.map((space) =>
      (action === 'dome' || turn.board.heightOf(space) === TOP ? domeOn : blockOn)(space),
    );
  const own = offered.filter(({ move }) => toMove(move, turn.board).verb === action);
  return own.length > 0 ? own : turn.board.spaces.map((space) => ({ move: `${action} ${nameOf(space)}`, effects: [] }));
}

/** The action that a part is about. Where it is about several, the one that is due. */
function actionFor(site: ExpressionSite, due: string): string {
  const [list, item] = site.path;
  const { of, after } = partAt(site);
  const verbs = Object.keys(site.written.actions ?? {}).filter((verb) => !USUAL_ACTIONS.includes(verb));
  const written = list === 'actions' ? item : list === 'vetoes' ? 'step' : after === 'action' ? verbs : (of ?? after);
  const actions = [written].flat().filter((each) => typeof each === 'string');
  return actions.includes(due) ? due : (actions[0] ?? due);
}

export function moveContexts(situation: Situation<Santorini>, site: ExpressionSite): MoveContext<CardContext>[] {
  const [holder = SEATS[0]] = holdersOf(situation, site.key);
  const [list, , field] = site.path;
  const mover = moverFor(situation, site, holder);
  const [turn, phase] = [turnFor(situation, mover), phaseIn(situation)];
  if (list === 'actions' && field === 'to')
    return turn.board.spaces.map((space) => ({
      move: nameOf(space),
      place: nameOf(space),
      context: { ...contextOf(turn, holder, phase), space },
    }));

  const isOnTurn = mover === situation.turn && isTurnStage(situation.position.stage);
  const offered = isOnTurn ? turnOptionsOf(situation).candidates() : [];
  const action = actionFor(site, offered[0] ? plyOf(offered[0], turn, phase).action : 'step');
  // A card's own verb has done nothing yet when its `do` begins.
  const isOwnDo = list === 'actions' && !USUAL_ACTIONS.includes(action);
  const isAfter =
    !isOwnDo &&
    (field === 'do' || ['triggers', 'endings', 'ensures'].includes(String(list)) || site.needs.has('behind'));
  return movesOf(action, turn, offered).map((move) => {
    const ply = plyOf(move, turn, phase);
    const context = plyContext(isAfter ? applyEffects(turn, move.effects) : turn, holder, ply);
    return { move: move.move, place: ply.target === NOWHERE ? null : nameOf(ply.target), context };
  });
}

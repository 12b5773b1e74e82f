import { capitalised, Chance, isEvent, memorize, offerTrials, PASS, seatsAfter, someInWords } from '@outflank/rules';
import type { Act, CapabilityOffer, ExpressionSite, GameEvent, MoveContext, Situation } from '@outflank/rules';
import type { CheckedGame } from '../checked-game';
import { evolve, isBoardChanged, moveIn, plyDataOf, type BoardChanged } from '../events';
import { play } from '../flow';
import { actionText, isAction, START, verbOf } from '../move-text';
import { attemptOf, findAction, movesIn, seenBy } from '../moves';
import type { BoardGame, SharedSlots } from '../shape';
import { contextOf, EMPTY, NONE, type GameBounds, type Need, type RuleContext } from './context';
import { boundsOf, type RuleLanguage } from './language';
import { pickedIn } from './variables';

type Now = Situation<BoardGame>;
type Field = Readonly<Record<string, unknown>> | undefined;

/** What is drawn is only one of the things that could be. */
const anyChance = (): Chance => new Chance(0);

function changeActs({ data: { module: rule, pieces = {}, levels = {} } }: BoardChanged): Act[] {
  if (rule === undefined) return [];
  const became = [
    ...Object.entries(pieces).map(([cell, piece]) => [cell, piece ?? EMPTY] as const),
    ...Object.entries(levels).map(([cell, level]) => [cell, `level ${level}`] as const),
  ];
  return [...new Set(became.map(([, what]) => what))].map((what) => {
    const places = became.filter(([, each]) => each === what).map(([cell]) => cell);
    return { rule, text: `set ${someInWords(places)} to ${what}`, places };
  });
}

function eventActs(event: GameEvent, slots: SharedSlots): Act[] {
  if (isBoardChanged(event)) return changeActs(event);
  if (isEvent(event, 'SeatEliminated') && event.data.module !== undefined)
    return [{ rule: event.data.module, text: `put ${capitalised(event.data.seat)} out`, places: [] }];
  const [move, { seat, next, nextBy }] = [moveIn(event), plyDataOf(event)];
  const giver = isAction(move) ? findAction(slots, move)?.module : undefined;
  const turn =
    next === seat ? `let ${capitalised(seat ?? '')} go again` : `gave the turn to ${capitalised(next ?? '')}`;
  return [
    ...(giver === undefined ? [] : [{ rule: giver, text: `gave the move ${move}`, places: [] }]),
    ...(nextBy === undefined ? [] : [{ rule: nextBy, text: turn, places: [] }]),
  ];
}

/** The moves that an expression there is asked about. */
function movesAt(game: CheckedGame, now: Now, { written, path: [list = '', item = '', field] }: ExpressionSite) {
  const part = (written[list] as Record<string, Field> | null | undefined)?.[item];
  const actions = movesIn(game, now).legal.filter(isAction);
  if (list === 'actions' && field === 'to')
    return now.position.grid.cells.map((cell) => actionText(String(item), [cell]));
  if (list === 'actions') return actions.filter((move) => verbOf(move) === item);
  if (part?.after === 'action') return actions;
  return part?.after === PASS || part?.after === START ? [part.after] : game.moves(now);
}

function moveContexts(game: CheckedGame, now: Now, site: ExpressionSite): MoveContext<RuleContext>[] {
  const [list] = site.path;
  return movesAt(game, now, site).map((move) => {
    const asked = contextOf(game, now, attemptOf(now, move), anyChance());
    const made = { move, place: pickedIn(asked).at(-1) ?? null };
    if (list === 'endings' || list === 'ensures') {
      const events = play(game, now, move, anyChance());
      const after = {
        ...now,
        position: events.reduce(evolve, now.position),
        memory: events.reduce(memorize, now.memory),
      };
      return { ...made, context: { ...asked, now: after, next: plyDataOf(events[0]).next ?? NONE } };
    }
    const isMade = (list === 'triggers' || site.needs.has('ply')) && ![PASS, START].includes(move) && !isAction(move);
    if (!isMade) return { ...made, context: asked };
    const position = now.position.with(game.apply(attemptOf(now, move), anyChance()).change);
    return { ...made, context: { ...asked, now: { ...now, position } } };
  });
}

export const trialsOf = (game: CheckedGame, { vocabulary }: RuleLanguage): CapabilityOffer =>
  offerTrials<BoardGame, RuleContext, GameBounds>({
    acts: ({ events, after }) => events.flatMap((event) => eventActs(event, after.slots)),
    vocabulary,
    moveNeeds: ['move', 'attempt', 'ply', 'next'] satisfies Need[],
    bounds: ({ slots }) => boundsOf(game, slots as SharedSlots),
    places: ({ position }) => position.grid.cells,
    seatContexts: (now) =>
      [...new Set([now.turn, ...seatsAfter(now.seats, now.turn)])].map((seat) => ({
        seat,
        context: contextOf(game, seenBy(now, seat), null, anyChance()),
      })),
    moveContexts: (now, site) => moveContexts(game, now, site),

    examplesStartWithGame: true,
    exampleStart({ position, turn }) {
      const { pieces, levels, state } = position.write();
      return { pieces, ...(levels && { levels }), ...(state !== undefined && { gameState: state }), turn };
    },
    exampleOutcome({ position, result }) {
      const { pieces, levels } = position.write();
      return { ...(result?.score && { score: result.score }), pieces, ...(levels && { levels }) };
    },
  });

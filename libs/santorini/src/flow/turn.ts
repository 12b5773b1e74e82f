import { seatsAfter, type GameEvent, type Seat, type Situation } from '@outflank/rules';
import { nameOf } from '../board/space';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import { newTurn, type Effect, type Turn } from '../turn/effect';
import { Search } from '../turn/search';
import { outrightWinner, TurnRules, type Advance } from '../turn/turn-rules';
import { standpointOf } from './choices';
import { eventsOf, sequelOf, wonBy, type Next, type Sequel } from './sequel';
import { cardsInPlay, tableOf, type Table } from './table';

/** Goes on from a phase to the first that offers a choice. `next` is null where the turn is over instead. */
function settle(rules: TurnRules, from: Turn, first: number): Advance & { readonly next: Next | null } {
  let turn = from;
  const effects: Effect[] = [];
  for (let index = first; index < rules.plan.length; index++) {
    const search = Search.at(rules, turn, index, true);
    if (rules.offered(turn, index).some((action) => search.through(turn, index, action))) {
      const { kind, name: phase } = rules.phase(index);
      const worker = turn.step && nameOf(turn.step.to);
      return {
        turn,
        effects,
        next: { next: turn.seat, stage: { kind, phase, optional: search.byPassing(turn, index), worker } },
      };
    }
    const left = leave(rules, turn, index);
    effects.push(...left.effects);
    turn = left.turn;
  }
  return { turn, effects, next: null };
}

function leave(rules: TurnRules, turn: Turn, index: number): Advance {
  const left = rules.leave(turn, index);
  if (!left) throw new Error('The turn cannot be finished.');
  return left;
}

const canFinish = (rules: TurnRules, turn: Turn): boolean => Search.at(rules, turn, 0, false).from(turn, 0);

export const canTakeTurn = (table: Table, seat: Seat): boolean =>
  canFinish(new TurnRules(seat, cardsInPlay(table)), newTurn(seat, table.board));

/** Gives a seat its turn, unless the game is over before it can begin. */
export function openTurn(table: Table, seat: Seat): Next {
  const cards = cardsInPlay(table);
  const winner = outrightWinner(cards, table.board);
  if (winner !== null) return wonBy([winner], 'win-condition');
  const [rules, turn] = [new TurnRules(seat, cards), newTurn(seat, table.board)];
  if (!canFinish(rules, turn))
    return wonBy(
      table.seats.filter((other) => other !== seat),
      'no-moves',
    );
  const { next, effects } = settle(rules, turn, 0);
  if (!next || effects.length > 0) throw new Error('A turn must begin with a choice.');
  return next;
}

/** Plays on from what the command itself did, through whatever needs no choice. */
function playOn(
  situation: Situation<Santorini>,
  done: Advance,
  staysInPhase: boolean,
  first: readonly GameEvent[],
): Sequel {
  const { rules, index } = standpointOf(situation);
  const left = staysInPhase ? { turn: done.turn, effects: [] } : leave(rules, done.turn, index);
  const settled = settle(rules, left.turn, staysInPhase ? index : index + 1);
  const { next } = settled;
  const last = next ? { turn: settled.turn, effects: [] } : rules.finish(settled.turn);
  const effects = [done, left, settled, last].flatMap((advance) => advance.effects);
  const events = [...first, ...eventsOf(situation.position.soFar, effects)];
  const after = { ...tableOf(situation), board: last.turn.board };
  if (next) return sequelOf(after, events, () => next);
  const [heir = situation.turn] = seatsAfter(situation.seats, situation.turn);
  return sequelOf(after, events, (table) => openTurn(table, heir), settled.turn);
}

export function act(situation: Situation<Santorini>, { text }: Move): Sequel {
  const { rules, index, offered } = standpointOf(situation);
  const action = offered.get(text);
  if (!action) throw new Error(`No precondition refuses "${text}", yet the turn does not offer it.`);
  const { soFar } = situation.position;
  const { turn, winner } = rules.take(soFar, action);
  if (winner === null)
    return playOn(situation, { turn, effects: action.effects }, rules.phase(index).need === 'repeats', []);
  const after = { ...tableOf(situation), board: turn.board };
  return sequelOf(after, eventsOf(soFar, action.effects), () => wonBy([winner], 'win-condition'), turn);
}

export function decline(situation: Situation<Santorini>): Sequel {
  return playOn(situation, { turn: situation.position.soFar, effects: [] }, false, [{ type: 'TurnPassed', data: {} }]);
}

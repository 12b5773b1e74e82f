import { keysIn, quote, type Attempt, type Seat, type Situation } from '@outflank/rules';
import { numberIn } from './answers';
import type { CheckedGame } from './checked-game';
import { actionText, parseMove, verbOf } from './move-text';
import type { Action, BoardGame, SharedSlots } from './shape';

type Now = Situation<BoardGame>;

/** The rule that takes one of the game's moves away. */
export interface Bar {
  readonly slot: 'forbids' | 'prefers';
  readonly module: string | undefined;
  readonly message: string;
}

/** What a seat can do. */
export interface Moves {
  /** The game's own moves that no rule takes away, and then the rules' actions. */
  readonly legal: readonly string[];
  readonly barred: ReadonlyMap<string, Bar>;
}

const NONE_BARRED: Moves['barred'] = new Map();

/** Field by field, which is several times as fast as a spread. */
export const seenBy = (state: Omit<Now, 'turn'> & { readonly turn?: Seat | null }, turn: Seat): Now => ({
  position: state.position,
  seats: state.seats,
  turn,
  ply: state.ply,
  midTurn: state.midTurn === true && state.turn === turn,
  memory: state.memory,
  clock: state.clock,
  slots: state.slots,
});

export const attemptOf = (situation: Now, move: string): Attempt<BoardGame> =>
  Object.assign(seenBy(situation, situation.turn), { move });

export function findAction(slots: SharedSlots, move: string): { action: Action; module: string } | undefined {
  const all = slots.actions.flatMap((actions, index) =>
    actions.map((action) => ({ action, module: keysIn(slots, 'actions')[index] ?? '' })),
  );
  return all.find(({ action }) => action.verb === verbOf(move));
}

function barsOn(moves: readonly string[], situation: Now): Map<string, Bar> {
  const { slots } = situation;
  const barred = new Map<string, Bar>();
  let left = moves.map((move) => attemptOf(situation, move));
  const keep = (slot: Bar['slot'], index: number, objection: (attempt: Attempt<BoardGame>, at: number) => unknown) => {
    const module = keysIn(slots, slot)[index];
    left = left.filter((attempt, at) => {
      const message = objection(attempt, at);
      if (message === false) return true;
      if (typeof message !== 'string' || message === '')
        throw new TypeError(`The \`${slot}\` of ${quote(module)} must give a message, or false.`);
      barred.set(attempt.move, { slot, module, message });
      return false;
    });
  };
  for (const [index, forbid] of slots.forbids.entries()) keep('forbids', index, (attempt) => forbid(attempt));
  for (const [index, preferences] of slots.prefers.entries())
    for (const preference of preferences) {
      if (left.length < 2) continue;
      const ranks = left.map((attempt) => numberIn(preference.rank(attempt), "A preference's rank"));
      const best = ranks.reduce((a, b) => Math.max(a, b));
      keep('prefers', index, (_, at) => ranks[at] !== best && preference.message);
    }
  return barred;
}

function actionsIn(situation: Now): string[] {
  const actions = situation.slots.actions
    .flat()
    .filter(({ interrupts }) => interrupts === true || !situation.midTurn)
    .flatMap((action) => action.choices(situation).map((cells) => actionText(action.verb, cells)));
  const unreadable = actions.find((move) => parseMove(move) !== move);
  if (unreadable !== undefined) throw new RangeError(`A rule gives the action ${quote(unreadable)}, which is no move.`);
  return [...new Set(actions)];
}

function list(game: CheckedGame, situation: Now): Moves {
  const { forbids, prefers, actions } = situation.slots;
  const own = game.moves(situation);
  if (forbids.length + prefers.length + actions.length === 0) return { legal: own, barred: NONE_BARRED };
  const barred = barsOn(own, situation);
  return { legal: [...own.filter((move) => !barred.has(move)), ...actionsIn(situation)], barred };
}

const isSame = (first: Now, second: Now): boolean =>
  first.turn === second.turn &&
  first.ply === second.ply &&
  !first.midTurn === !second.midTurn &&
  first.slots === second.slots &&
  first.seats.length === second.seats.length &&
  (first.position === second.position || first.position.equals(second.position)) &&
  (first.memory === second.memory || JSON.stringify(first.memory) === JSON.stringify(second.memory));

const MAX_RECENT = 3;
const recent: { readonly game: CheckedGame; readonly situation: Now; readonly moves: Moves }[] = [];

/** Deciding a move, checking its contract and listing the next moves ask about the same few states, so those are kept. */
export function movesIn(game: CheckedGame, situation: Now): Moves {
  for (const known of recent) if (known.game === game && isSame(known.situation, situation)) return known.moves;
  const moves = list(game, situation);
  if (recent.unshift({ game, situation, moves }) > MAX_RECENT) recent.pop();
  return moves;
}

export const hasMove = (game: CheckedGame, situation: Now): boolean => movesIn(game, situation).legal.length > 0;

export const canPass = (game: CheckedGame, situation: Now): boolean =>
  !hasMove(game, situation) || game.mayPass(situation) || situation.slots.mayPass.some((allows) => allows(situation));

/** Mostly illegal moves: those of the other seats, each cell, and legal ones with their last word changed. */
export function candidateMoves(game: CheckedGame, situation: Now): string[] {
  // Only a check asks for these, and the kept lists would hide this fault from it.
  if (game.moves(situation).join() !== game.moves(situation).join())
    throw game.failure('moves', 'It gave two different lists for one situation. Draw on chance only in `apply`.');
  const { cells } = situation.position.grid;
  const { legal, barred } = movesIn(game, situation);
  const changed = legal.map((move, index) => move.replace(/[^ -]+$/, cells[index % cells.length] ?? ''));
  const ofOthers = situation.seats.flatMap((seat) => movesIn(game, seenBy(situation, seat)).legal);
  return [...new Set([...barred.keys(), ...ofOthers, ...changed, ...cells])];
}

import { keysIn, quote, quoteAll, type Objection } from '@outflank/rules';
import { parseSquare, type Square } from './board/square';
import type { Action, Slots } from './slots';

/** A move other than a placement. */
export interface ActionMove {
  readonly verb: string;
  readonly squares: readonly Square[];
  /** Its one written form, such as `wall c3`. */
  readonly name: string;
}

export type Move = Square | ActionMove;

export const isAction = (move: Move): move is ActionMove => 'verb' in move;

export function actionMoveOf(verb: string, squares: readonly Square[]): ActionMove {
  let name = verb;
  for (const square of squares) name += ` ${square.name}`;
  return { verb, squares, name };
}

/** What the rules call the plies that are no action. */
export const [PLACE, START] = ['place', 'start'];

export const VERB = /^[a-z]{2,20}$/;

/** Words that mean something else where a move is written: in a list of moves, or in the terminal. */
const RESERVED_VERBS = [PLACE, START, 'pass', 'play', 'resign'];

export function verbFault(verb: string): string | null {
  if (!VERB.test(verb)) return `The verb ${quote(verb)} must be 2 to 20 small letters.`;
  return RESERVED_VERBS.includes(verb)
    ? `${quote(verb)} cannot be a verb; nor can any of ${quoteAll(RESERVED_VERBS)}.`
    : null;
}

/** The action that has this verb, and the key of its module. */
export function findAction(slots: Slots, verb: string): { action: Action; module: string } | undefined {
  for (const [index, actions] of slots.actions.entries()) {
    const action = actions.find((each) => each.verb === verb);
    if (action) return { action, module: keysIn(slots, 'actions')[index] ?? '' };
  }
  return undefined;
}

/** Reads a square, or one of these rules' verbs with up to two squares, in either case and any spacing. */
export function parseMove(text: string, slots: Slots): Move | null {
  const square = parseSquare(text);
  if (square || slots.actions.length === 0) return square;
  const [verb = '', ...words] = text.trim().toLowerCase().split(/\s+/, 4);
  const squares = words.flatMap((word) => parseSquare(word) ?? []);
  return findAction(slots, verb) && squares.length === words.length && words.length <= 2
    ? actionMoveOf(verb, squares)
    : null;
}

export function moveSyntax({ actions }: Slots): string {
  const verbs = actions.flat().map(({ verb }) => verb);
  const square = 'a square as its column letter and row number, such as f5';
  return verbs.length === 0 ? square : `${square}, or an action (${verbs.join(', ')}) and its squares`;
}

/** Each verb is well formed, and belongs to one action. */
export function checkVerbs(slots: Slots): Objection<Slots>[] {
  const keys = keysIn(slots, 'actions');
  const owned = slots.actions.flatMap((actions, index) =>
    actions.map(({ verb }) => ({ verb, key: keys[index] ?? '' })),
  );
  return owned.flatMap(({ verb, key }, index) => {
    const earlier = owned.slice(0, index).find((other) => other.verb === verb);
    const message = earlier ? `Both have an action with the verb ${quote(verb)}.` : verbFault(verb);
    return message === null ? [] : [{ message, modules: [earlier?.key ?? key, key] }];
  });
}

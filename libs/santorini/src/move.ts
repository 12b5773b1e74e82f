import { NOWHERE, SpaceGrid, type Size, type Space } from './board/space';

/** One Play: a verb, and the spaces or names that it takes. */
export interface Move {
  /** Its one written form. */
  readonly text: string;
  readonly verb: string;
  readonly words: readonly string[];
  /** Its first and its last space, which are the same where it names one. */
  readonly from: Space;
  readonly to: Space;
}

export type MoveOperation = 'Draft' | 'Place' | 'Step' | 'Build' | 'Power';

const SPACE = ' [a-z]\\d{1,2}';
/** A seat, or a module's key, which for a plugin may begin with a digit. */
const NAME = ' (rule:)?[a-z0-9][a-z0-9.-]*';

const grammar = (operation: MoveOperation, takes: string) => ({ operation, form: new RegExp(`^[a-z]{1,20}${takes}$`) });

const VERBS = new Map([
  ['offer', grammar('Draft', `(${NAME}){1,4}`)],
  ['choose', grammar('Draft', NAME)],
  ['start', grammar('Draft', NAME)],
  ['place', grammar('Place', SPACE)],
  ['move', grammar('Step', SPACE + SPACE)],
  ['build', grammar('Build', SPACE)],
  ['dome', grammar('Build', SPACE)],
]);

export const GAME_VERBS: readonly string[] = [...VERBS.keys()];

/** Any other verb is a card's own, so that a new card needs no change here. */
const POWER = grammar('Power', `(${SPACE}){1,2}`);

export const operationOf = ({ verb }: Move): MoveOperation => (VERBS.get(verb) ?? POWER).operation;

/** For text in its one written form. */
export function toMove(text: string, board: Pick<SpaceGrid, 'spaceOf'>): Move {
  const [verb = '', ...words] = text.split(' ');
  const spaces = words.map((word) => board.spaceOf(word));
  return { text, verb, words, from: spaces[0] ?? NOWHERE, to: spaces.at(-1) ?? NOWHERE };
}

/** The part of the slots that says which spaces there are, and which verbs name none. */
interface Notation {
  readonly size: Size;
  readonly writtenCards: readonly { readonly written: { readonly bareVerbs: readonly string[] } }[];
}

/** Reads either case and any spacing, and two offered cards in either order. A space may lie off the board. */
export function parseMove(written: string, slots: Notation): Move | null {
  const [verb = '', ...words] = written.trim().toLowerCase().split(/\s+/);
  const text = [verb, ...(verb === 'offer' ? words.sort() : words)].join(' ');
  const isBareVerb = slots.writtenCards.some((card) => card.written.bareVerbs.includes(text));
  return isBareVerb || (VERBS.get(verb) ?? POWER).form.test(text) ? toMove(text, SpaceGrid.sized(slots.size)) : null;
}

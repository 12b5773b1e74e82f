import { absentSeat, getOwn, nameInWords, z, type RuleModule, type Seat, type ShownValue } from '@outflank/rules';
import type { Board } from './board/board';
import { NOWHERE } from './board/space';
import { contractOf, type CardAmendments, type CardParameters } from './card-clauses';
import type { CardState, Power } from './power';
import { ALL_SEATS, SEATS, type Players } from './seats';
import { santoriniModule } from './shape';
import { GOD, NOT_FOR_FOUR, NOT_FOR_THREE, USUAL_BOARD_ONLY } from './tags';
import { usersOf } from './uses';

/** A card as its author writes it. */
export interface GodSpec<State> {
  readonly id: string;
  readonly version: number;
  readonly summary: string;
  /** The games that it suits beside those of two: three players, and four in teams. By default, neither. */
  readonly players?: readonly Exclude<Players, 2>[];
  /** Declares that it works on every size of board, so it uses none of `SIDE`, `SPACES` and `spaceOf`. */
  readonly anyBoard?: true;
  readonly tags?: readonly string[];
  /** The tags of cards that it cannot meet, each with the reason. A draft never offers the two together. */
  readonly conflicts?: Readonly<Record<string, string>>;
  /** The ids of the cards whose powers it may give out, though nobody holds them. They are pinned along with it. */
  readonly draws?: readonly string[];
  readonly power: Power<State>;
  /** For a card with a win of its own: what the players are told when it happens. By default, its summary. */
  readonly winText?: string;
  /** What the players see each value of its state as, or `false` to hide it. By default, its name in words. */
  readonly labels?: Readonly<Record<string, string | false>>;
  /** Its clauses, grouped by whose turns they apply to. None applies until a seat has the card's power. */
  readonly contract: {
    readonly own?: CardAmendments<State>;
    readonly opposing?: CardAmendments<State>;
    readonly every?: CardAmendments<State>;
  };
}

export const UNDEALT: CardParameters = { seat: null };

/** The plain values of a card's state. One that names a space is marked there too. */
function shownOf(state: CardState, seat: Seat, board: Board, labels: GodSpec<CardState>['labels'] = {}): ShownValue[] {
  return Object.entries(state).flatMap(([name, value]): ShownValue[] => {
    const label = getOwn(labels, name) ?? nameInWords(name);
    if (label === false || !(value === true || typeof value === 'number' || typeof value === 'string')) return [];
    const isSpace = typeof value === 'string' && board.spaceOf(value) !== NOWHERE;
    return [{ label, seat, value, ...(isSpace && { squares: { [value]: true } }) }];
  });
}

const tagsOf = ({ tags = [], players = [], anyBoard }: GodSpec<CardState>): string[] => [
  GOD,
  ...tags,
  ...(players.includes(3) ? [] : [NOT_FOR_THREE]),
  ...(players.includes(4) ? [] : [NOT_FOR_FOUR]),
  ...(anyBoard ? [] : [USUAL_BOARD_ONLY]),
];

/** Defines a card: a module that a variant deals to a seat, or that a draft brings into play. */
export function god<State extends CardState = CardState>(typed: GodSpec<State>): RuleModule {
  const spec = typed as GodSpec<CardState>;
  const { id, version, summary, power, winText, labels, conflicts, draws } = spec;
  const tags = tagsOf(spec);
  return santoriniModule<CardParameters>({
    id,
    version,
    summary,
    parameters: z.strictObject({ seat: z.enum(ALL_SEATS).describe('Who holds the card.') }),
    example: { seat: SEATS[0] },
    tags,
    ...(conflicts && { conflicts }),
    ...(draws && { activates: () => ({ ids: draws, tag: GOD, parameters: UNDEALT }) }),
    strategy: ({ seat }, self) => ({
      [seat === null ? 'deck' : `${seat}Card`]: { power, self, tags, conflicts, draws },
    }),
    check: ({ seat }, { seats }) => (seat === null ? [] : absentSeat(seat, seats)),
    ...(winText !== undefined && { explainResult: () => winText }),
    explainRule: () => summary,
    shows: ({ position, memory, seats }, _, self) =>
      usersOf(position, seats, self.key).flatMap((seat) =>
        shownOf((self.recall(memory, seat) ?? {}) as CardState, seat, position.board, labels),
      ),
    contract: contractOf(spec.contract, power.fresh ?? {}),
  });
}

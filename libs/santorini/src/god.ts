import {
  getOwn,
  nameInWords,
  z,
  type Amendment,
  type ModuleClause,
  type Operations,
  type RuleModule,
  type Seat,
  type Self,
  type ShownValue,
  type Situation,
} from '@outflank/rules';
import { NOWHERE, spaceOf } from './board/space';
import type { CardState, Power } from './power';
import { santoriniModule, type Santorini } from './shape';
import { SEATS } from './slots';
import type { Holder } from './turn/phase';

/** The tag of every card's module. */
export const GOD = 'god';

/** A card's clauses are given its holder, where another module's are given its parameters. */
export type CardAmendments<State> = {
  readonly [Name in Exclude<keyof Operations<Santorini>, 'Start' | 'End'>]?: Omit<
    Amendment<Operations<Santorini>[Name]['before'], Operations<Santorini>[Name]['after'], Holder<State>>,
    'waives'
  >;
};

/** A card as its author writes it. */
export interface GodSpec<State> {
  readonly id: string;
  readonly version: number;
  readonly summary: string;
  readonly power: Power<State>;
  /** For a card with a win of its own: what the players are told when it happens. By default, its summary. */
  readonly winText?: string;
  /** What the players see each value of its state as, or `false` to hide it. By default, its name in words. */
  readonly labels?: Readonly<Record<string, string | false>>;
  /** Its clauses, grouped by whose turns they apply to. None applies until a seat holds the card. */
  readonly contract: {
    readonly own?: CardAmendments<State>;
    readonly opposing?: CardAmendments<State>;
    readonly every?: CardAmendments<State>;
  };
}

/** The seat is null for a card that waits in a draft. */
interface CardParameters {
  readonly seat: Seat | null;
}

type Context = Situation<Santorini>;
type AppliesOnTurn = (holder: Seat, turn: Seat) => boolean;

const APPLIES_ON_TURN: Readonly<Record<string, AppliesOnTurn>> = {
  own: (holder, turn) => holder === turn,
  opposing: (holder, turn) => holder !== turn,
  every: () => true,
};

function holderClause(
  clause: ModuleClause<Context, Holder>,
  appliesOnTurn: AppliesOnTurn,
  fresh: object,
): ModuleClause<Context, CardParameters> {
  const seatOf = ({ seats, position }: Context, { seat }: CardParameters, { key }: Self): Seat =>
    seat ?? seats.find((each) => position.cards[each] === key) ?? '';
  const holderOf = (context: Context, parameters: CardParameters, self: Self): Holder => {
    const seat = seatOf(context, parameters, self);
    return { seat, state: (self.recall(context.memory, seat) as CardState | undefined) ?? fresh };
  };
  const { id, description } = clause;
  return {
    id,
    description,
    applies: (context, parameters, self) => {
      const seat = seatOf(context, parameters, self);
      return (
        seat !== '' &&
        appliesOnTurn(seat, context.turn) &&
        (clause.applies?.(context, holderOf(context, parameters, self), self) ?? true)
      );
    },
    holds: (context, parameters, self) => clause.holds(context, holderOf(context, parameters, self), self),
    explain: (context, parameters, self) =>
      clause.explain?.(context, holderOf(context, parameters, self), self) ?? description,
  };
}

function contractOf({
  contract,
  power,
}: GodSpec<CardState>): Record<string, Amendment<Context, Context, CardParameters>> {
  const merged: Record<string, Required<Omit<Amendment<Context, Context, CardParameters>, 'waives'>>> = {};
  for (const [whose, appliesOnTurn] of Object.entries(APPLIES_ON_TURN)) {
    const amendments = (contract[whose as keyof typeof contract] ?? {}) as Record<
      string,
      Amendment<Context, Context, Holder>
    >;
    const adapt = (clause: ModuleClause<Context, Holder>) => holderClause(clause, appliesOnTurn, power.fresh ?? {});
    const adaptEach = (clauses = {} as Readonly<Record<string, ModuleClause<Context, Holder>>>) =>
      Object.fromEntries(Object.entries(clauses).map(([replaced, clause]) => [replaced, adapt(clause)]));
    for (const [name, { requires = [], ensures = [], requiresInstead, ensuresInstead }] of Object.entries(amendments)) {
      const known = merged[name];
      merged[name] = {
        requires: [...(known?.requires ?? []), ...requires.map(adapt)],
        ensures: [...(known?.ensures ?? []), ...ensures.map(adapt)],
        requiresInstead: { ...known?.requiresInstead, ...adaptEach(requiresInstead) },
        ensuresInstead: { ...known?.ensuresInstead, ...adaptEach(ensuresInstead) },
      };
    }
  }
  return merged;
}

/** The plain values of a card's state. One that names a space is marked there too. */
function shownOf(state: CardState, seat: Seat, labels: GodSpec<CardState>['labels'] = {}): ShownValue[] {
  return Object.entries(state).flatMap(([name, value]): ShownValue[] => {
    const label = getOwn(labels, name) ?? nameInWords(name);
    if (label === false || !(value === true || typeof value === 'number' || typeof value === 'string')) return [];
    const isSpace = typeof value === 'string' && spaceOf(value) !== NOWHERE;
    return [{ label, seat, value, ...(isSpace && { squares: { [value]: true } }) }];
  });
}

/** Defines a card: a module that a variant deals to a seat, or that a draft brings into play. */
export function god<State extends CardState = CardState>(typed: GodSpec<State>): RuleModule {
  const spec = typed as GodSpec<CardState>;
  const { id, version, summary, power, winText, labels } = spec;
  return santoriniModule<CardParameters>({
    id,
    version,
    summary,
    parameters: z.strictObject({ seat: z.enum(SEATS).describe('Who holds the card.') }),
    example: { seat: SEATS[0] },
    tags: [GOD],
    strategy: ({ seat }, self) => ({ [seat === null ? 'deck' : `${seat}Card`]: { power, self } }),
    ...(winText !== undefined && { explainResult: () => winText }),
    explainRule: () => summary,
    shows: ({ position, memory, seats }, _, self) =>
      seats
        .filter((seat) => position.cards[seat] === self.key)
        .flatMap((seat) => shownOf((self.recall(memory, seat) ?? {}) as CardState, seat, labels)),
    contract: contractOf(spec),
  });
}

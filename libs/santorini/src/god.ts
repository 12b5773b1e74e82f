import {
  z,
  type Amendment,
  type ModuleClause,
  type Operations,
  type RuleModule,
  type Seat,
  type Self,
  type Situation,
} from '@outflank/rules';
import type { CardState, Power } from './power';
import { santoriniModule, type Santorini } from './shape';
import { SEATS } from './slots';
import type { Holder } from './turn/phase';

export const GOD = 'god';

/** A card's clauses are given its holder, where another module's are given its parameters. */
export type Bends<State> = {
  readonly [Name in Exclude<keyof Operations<Santorini>, 'Start' | 'End'>]?: Omit<
    Amendment<Operations<Santorini>[Name]['before'], Operations<Santorini>[Name]['after'], Holder<State>>,
    'waives'
  >;
};

export interface GodSpec<State> {
  readonly id: string;
  readonly version: number;
  readonly summary: string;
  readonly power: Power<State>;
  /** Its clauses, by whose turns they bind. They bind nobody until a seat holds the card. */
  readonly contract: { readonly own?: Bends<State>; readonly opposing?: Bends<State>; readonly every?: Bends<State> };
}

/** The seat is null for a card that waits in a draft. */
interface Dealt {
  readonly seat: Seat | null;
}

type Context = Situation<Santorini>;
type Binds = (holder: Seat, turn: Seat) => boolean;

const BINDS: Readonly<Record<string, Binds>> = {
  own: (holder, turn) => holder === turn,
  opposing: (holder, turn) => holder !== turn,
  every: () => true,
};

function dealtClause(clause: ModuleClause<Context, Holder>, binds: Binds, fresh: object): ModuleClause<Context, Dealt> {
  const seatOf = ({ seats, position }: Context, { seat }: Dealt, { key }: Self): Seat =>
    seat ?? seats.find((each) => position.cards[each] === key) ?? '';
  const holderOf = (context: Context, dealt: Dealt, self: Self): Holder => {
    const seat = seatOf(context, dealt, self);
    return { seat, state: (self.recall(context.memory, seat) as CardState | undefined) ?? fresh };
  };
  const { id, description } = clause;
  return {
    id,
    description,
    applies: (context, dealt, self) => {
      const seat = seatOf(context, dealt, self);
      return (
        seat !== '' &&
        binds(seat, context.turn) &&
        (clause.applies?.(context, holderOf(context, dealt, self), self) ?? true)
      );
    },
    holds: (context, dealt, self) => clause.holds(context, holderOf(context, dealt, self), self),
    explain: (context, dealt, self) => clause.explain?.(context, holderOf(context, dealt, self), self) ?? description,
  };
}

function contractOf({ contract, power }: GodSpec<CardState>): Record<string, Amendment<Context, Context, Dealt>> {
  const merged: Record<string, Required<Omit<Amendment<Context, Context, Dealt>, 'waives'>>> = {};
  for (const [whose, binds] of Object.entries(BINDS)) {
    const bends = (contract[whose as keyof typeof contract] ?? {}) as Record<
      string,
      Amendment<Context, Context, Holder>
    >;
    const deal = (clause: ModuleClause<Context, Holder>) => dealtClause(clause, binds, power.fresh ?? {});
    const dealEach = (clauses = {} as Readonly<Record<string, ModuleClause<Context, Holder>>>) =>
      Object.fromEntries(Object.entries(clauses).map(([replaced, clause]) => [replaced, deal(clause)]));
    for (const [name, { requires = [], ensures = [], requiresInstead, ensuresInstead }] of Object.entries(bends)) {
      const known = merged[name];
      merged[name] = {
        requires: [...(known?.requires ?? []), ...requires.map(deal)],
        ensures: [...(known?.ensures ?? []), ...ensures.map(deal)],
        requiresInstead: { ...known?.requiresInstead, ...dealEach(requiresInstead) },
        ensuresInstead: { ...known?.ensuresInstead, ...dealEach(ensuresInstead) },
      };
    }
  }
  return merged;
}

/** Defines a card: a module that a variant deals to a seat, or that a draft brings into play. */
export function god<State extends CardState = CardState>(typed: GodSpec<State>): RuleModule {
  const spec = typed as GodSpec<CardState>;
  const { id, version, summary, power } = spec;
  return santoriniModule<Dealt>({
    id,
    version,
    summary,
    parameters: z.strictObject({ seat: z.enum(SEATS).describe('Who holds the card.') }),
    example: { seat: SEATS[0] },
    tags: [GOD],
    strategy: ({ seat }, self) => ({ [seat === null ? 'deck' : `${seat}Card`]: { power, self } }),
    contract: contractOf(spec),
  });
}

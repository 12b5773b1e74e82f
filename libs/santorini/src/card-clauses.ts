import type { Amendment, ModuleClause, Operations, Seat, Self, Situation } from '@outflank/rules';
import type { Move } from './move';
import type { CardState } from './power';
import type { Santorini } from './shape';
import { isExtraTurn } from './stage';
import type { Holder } from './turn/phase';
import { hasPower } from './uses';

/** A card's clauses are given its holder, where another module's are given its parameters. */
export type CardAmendments<State> = {
  readonly [Name in Exclude<keyof Operations<Santorini>, 'Start' | 'End'>]?: Omit<
    Amendment<Operations<Santorini>[Name]['before'], Operations<Santorini>[Name]['after'], Holder<State>>,
    'waives'
  >;
};

/** The seat is null for a card that waits to be drafted or drawn. */
export interface CardParameters {
  readonly seat: Seat | null;
}

type Context = Situation<Santorini> & { readonly move?: Move };
type Whose = 'own' | 'opposing' | 'every';
type Binds = (holder: Seat, context: Context) => boolean;

/** A card binds neither its holder's side, nor their worker when an enemy's extra turn moves it. */
function opposes(holder: Seat, { position: { board, soFar, stage }, turn, move }: Context): boolean {
  if (!board.areEnemies(holder, turn)) return false;
  const at = soFar.step?.to ?? move?.from;
  return !isExtraTurn(stage) || (at !== undefined && board.workerAt(at)?.owner !== board.ownerFor(holder));
}

const BINDS: Readonly<Record<Whose, Binds>> = {
  own: (holder, { turn }) => holder === turn,
  opposing: opposes,
  every: () => true,
};

/** Who has the card's power, or '' for nobody. */
function seatOf({ seats, position }: Context, { seat }: CardParameters, { key }: Self): Seat {
  const isAsDealt = seat !== null && !position.uses;
  return seats.find((each) => (isAsDealt ? each === seat : hasPower(position, each, key))) ?? '';
}

function holderClause(
  clause: ModuleClause<Context, Holder>,
  binds: Binds,
  fresh: object,
): ModuleClause<Context, CardParameters> {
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
        binds(seat, context) &&
        (clause.applies?.(context, holderOf(context, parameters, self), self) ?? true)
      );
    },
    holds: (context, parameters, self) => clause.holds(context, holderOf(context, parameters, self), self),
    explain: (context, parameters, self) =>
      clause.explain?.(context, holderOf(context, parameters, self), self) ?? description,
  };
}

/** A card's clauses as a module's, each in force while a seat has the card's power and on the turns that it binds. */
export function contractOf(
  contract: Readonly<Partial<Record<Whose, CardAmendments<CardState>>>>,
  fresh: object,
): Record<string, Amendment<Context, Context, CardParameters>> {
  const merged: Record<string, Required<Omit<Amendment<Context, Context, CardParameters>, 'waives'>>> = {};
  for (const [whose, binds] of Object.entries(BINDS)) {
    const amendments = (contract[whose as Whose] ?? {}) as Record<string, Amendment<Context, Context, Holder>>;
    const adapt = (clause: ModuleClause<Context, Holder>) => holderClause(clause, binds, fresh);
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

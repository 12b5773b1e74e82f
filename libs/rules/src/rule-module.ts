import type { z } from 'zod';
import type { RuleExample, RulePart } from './data-rules/parts';
import { moduleStateSet, type EventOf, type Seat } from './events';
import { frozenJson, type Json } from './json';
import { recall, type Memory } from './memory';
import type { Problem } from './problem';
import type { ShownValue } from './shown-value';
import type { FinishedGame, GameShape, Operations } from './situation';
import type { Strategy } from './slots';

/** A module's place in one set of rules, and its access to what it has remembered. */
export interface Self {
  /** Its id, or `id:label`. */
  readonly key: string;
  recall(memory: Memory, seat: Seat | null): Json | undefined;
  remember(seat: Seat | null, value: Json): EventOf<'ModuleStateSet'>;
}

export const selfOf = (key: string): Self => ({
  key,
  recall: (memory, seat) => recall(memory, key, seat),
  remember: (seat, value) => moduleStateSet(key, seat, frozenJson(value)),
});

/** A precondition or a postcondition that a module states. */
export interface ModuleClause<Context, Parameters> {
  readonly id: string;
  readonly description: string;
  holds(context: Context, parameters: Parameters, self: Self): boolean;
  explain?(context: Context, parameters: Parameters, self: Self): string;
  /** Makes a replacement conditional, so that several modules can replace the same clause. */
  applies?(context: Context, parameters: Parameters, self: Self): boolean;
}

/** How a module changes one operation's contract. Replacements are keyed by the id of the clause that they replace. */
export interface Amendment<Before, After, Parameters> {
  readonly requires?: readonly ModuleClause<Before, Parameters>[];
  readonly ensures?: readonly ModuleClause<After, Parameters>[];
  readonly requiresInstead?: Readonly<Record<string, ModuleClause<Before, Parameters>>>;
  readonly ensuresInstead?: Readonly<Record<string, ModuleClause<After, Parameters>>>;
  /** Ids of clauses to remove. */
  readonly waives?: readonly string[];
}

/** Why some rules cannot be played, found without playing a game. */
export interface Objection<Slots = Record<string, unknown>> {
  /** By default, `invalid-parameters`. */
  readonly code?: string;
  readonly message: string;
  /** Where in the module's parameters the fault is. */
  readonly path?: readonly (string | number)[];
  /** The slots that it clashes with. The modules that fill them are named to the admin. */
  readonly against?: readonly (keyof Slots & string)[];
  /** The keys of further modules to name, where only some of those that fill a slot are at fault. */
  readonly modules?: readonly string[];
}

/** Advice to an admin about rules that can be played. */
export type Warning = Pick<Objection, 'message' | 'path'> & Pick<Problem, 'span'>;

export interface CheckContext<Slots> {
  readonly slots: Slots;
  readonly seats: readonly Seat[];
}

export interface OwnCheckContext<Slots, Parameters> extends CheckContext<Slots> {
  readonly self: Self;
  /** Each use of the module in these rules, this one included. */
  readonly repeats: readonly { readonly parameters: Parameters; readonly self: Self }[];
}

/** A module's changes to the contracts, by operation. */
export type AmendmentsOf<G extends GameShape, Parameters> = {
  readonly [Name in keyof Operations<G>]?: Operations<G>[Name] extends { before: infer Before; after: infer After }
    ? Amendment<Before, After, Parameters>
    : never;
};

export type Amendments = Readonly<Record<string, Amendment<unknown, unknown, unknown>>>;

/** Other modules that one may bring into play in the course of a game, as a draft does with cards. */
export interface Activation {
  /** A key with a label is passed over: it names one of the variant's own rules, which is composed already. */
  readonly ids: readonly string[];
  /** The tag that each of them must have. */
  readonly tag: string;
  /** The parameters that each one gets, unparsed. They mark it as not yet in play. */
  readonly parameters: unknown;
  /** The parameter that lists them, if one does, for the path of a problem. */
  readonly listedIn?: string;
}

/** A module as its author writes it. */
export interface ModuleSpec<G extends GameShape, Parameters> {
  readonly id: string;
  /** Changed behaviour is a new version beside the old one, which stored games go on using. */
  readonly version: number;
  readonly summary: string;
  /** Its output is stored as JSON, and must parse to itself. */
  readonly parameters: z.ZodType<Parameters>;
  /** Parameters that work on the standard board, for the reference and the conformance suite. Defaults to none. */
  readonly example?: Json;
  /** Whether a variant may hold it several times, keyed `id:label`. */
  readonly repeatable?: boolean;
  /** Inherited options, besides its own, that close in a variant that sets it, since its parameters assume them. */
  readonly closes?: readonly string[];
  readonly tags?: readonly string[];
  /** Slots or tags that it conflicts with, each with the reason. */
  readonly conflicts?: Readonly<Record<string, string>>;
  /**
   * Whether its rule is the same on a rotated or mirrored board, so that the explorer may count such positions as one.
   * What it only places on the board does not matter here, since that is part of the position.
   */
  readonly keepsSymmetry?: boolean | ((slots: G['slots'], parameters: Parameters, self: Self) => boolean);
  strategy(parameters: Parameters, self: Self): Strategy<G['slots']>;
  /** Other modules that it may bring into play. They are pinned and composed along with it, as are any that they activate. */
  activates?(parameters: Parameters): Activation;
  check?(parameters: Parameters, context: OwnCheckContext<G['slots'], Parameters>): readonly Objection<G['slots']>[];
  /** What an admin should know of these parameters before publishing them, though they can be played. */
  warnings?(parameters: Parameters, context: CheckContext<G['slots']>): readonly Warning[];
  /** A sentence for the players, when this module has decided the result. Without it, they are shown its summary. */
  explainResult?(finished: FinishedGame<G>, parameters: Parameters, self: Self): string;
  /** The rule for the players, with its parameters. Without it, they are shown its summary and each parameter. */
  explainRule?(parameters: Parameters, self: Self): string | { readonly title: string; readonly text: string };
  /** What the players see of it during a game, on their cards and on the board. */
  shows?(
    state: Pick<FinishedGame<G>, 'position' | 'memory' | 'seats'>,
    parameters: Parameters,
    self: Self,
  ): readonly ShownValue[];
  /** Tests that the parameters carry, which every check plays. */
  examples?(parameters: Parameters, self: Self): readonly RuleExample[];
  /** The parts that a check names if they never come into play. */
  parts?(parameters: Parameters, self: Self): readonly RulePart[];
  readonly contract:
    AmendmentsOf<G, Parameters> | ((parameters: Parameters, self: Self) => AmendmentsOf<G, Parameters>);
}

/** A module as the kernel holds it, whatever its game type and parameters. */
export interface RuleModule extends Omit<
  ModuleSpec<GameShape, unknown>,
  'contract' | 'strategy' | 'check' | 'warnings'
> {
  readonly gameType: string;
  readonly contract: Amendments | ((parameters: unknown, self: Self) => Amendments);
  strategy(parameters: unknown, self: Self): Readonly<Record<string, unknown>>;
  check?(parameters: unknown, context: OwnCheckContext<unknown, unknown>): readonly Objection[];
  warnings?(parameters: unknown, context: CheckContext<unknown>): readonly Warning[];
}

/** Makes the function with which a game type's modules are written. */
export function modulesOf<G extends GameShape>(gameType: string) {
  return <Parameters>(spec: ModuleSpec<G, Parameters>): RuleModule => ({ ...spec, gameType }) as unknown as RuleModule;
}

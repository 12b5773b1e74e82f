import type { Catalogue } from '../catalogue';
import type { WrittenRules } from '../composition/resolve-rules';
import type { Rules } from '../composition/rules';
import { breaches, ContractViolation, firstRefusal, type Contract } from '../contract';
import type { GameEvent, Seat, Setup } from '../events';
import { fold, type Game } from '../game';
import { hashOf, getOwn } from '../json';
import { quote, quoteAll, type Checked, type Problem } from '../problem';
import type { Refusal } from '../refusal';
import { closedKeys, overrideRules, resolvedRulesOf } from '../variants/game-rules';
import type { Variant } from '../variants/resolve-variant';
import { decide } from './decide';
import { unknownSeat } from './join';
import type { Accepted, Actor, DecideOptions, Decision } from './operation';
import type { SeatCommand } from './shared-clauses';

/** What the creator of a game or a fork chooses, apart from its rules. */
export interface GameOptions {
  /** False keeps it out of strangers' lists. */
  readonly listed?: boolean | undefined;
  /** Makes each seat's clock wait this long for its first move. A game with no clock ignores it. */
  readonly firstMoveMs?: number | undefined;
}

/** GameCreated records only the options that take effect. */
export const optionFields = (
  { listed, firstMoveMs }: GameOptions,
  { slots }: Rules,
): Pick<Setup, keyof GameOptions> => ({
  ...(listed === false && { listed }),
  ...(firstMoveMs && slots.timeControl && { firstMoveMs }),
});

export interface CreateGame extends GameOptions {
  readonly type: 'CreateGame';
  readonly actor: Actor;
  readonly variant: Variant;
  /** Null for a definition that is not published. */
  readonly revision: number | null;
  readonly retired?: boolean;
  readonly overrides?: WrittenRules | undefined;
  readonly seat?: Seat | undefined;
  readonly reserved?: Readonly<Record<Seat, string>> | undefined;
  readonly tags?: Setup['tags'];
  /** Set for an imported game, whose rules may set any module. An imported fork also gives its start and seats. */
  readonly imported?: (Required<Pick<Setup, 'source'>> & Partial<Pick<Setup, 'resumes' | 'seats'>>) | undefined;
}

export type Creation = (Accepted & { readonly rules: Rules }) | { readonly ok: false; readonly refusal: Refusal };

interface CreationContext {
  readonly command: CreateGame;
  /** Lazy, so that a module which is not among the variant's options never runs. */
  readonly rules: () => Checked<Rules>;
}

const disallowedOverrides = ({ overrides = {}, variant, imported }: CreateGame): string[] =>
  imported ? [] : closedKeys(variant, overrides);

const problemsOf = (rules: Checked<Rules>): Problem[] => (rules.ok ? [] : rules.problems);
const seatsOf = (rules: Checked<Rules>): readonly Seat[] => (rules.ok ? rules.value.seats : []);

const firstUnknownSeat = ({ command: { seat, reserved = {} }, rules }: CreationContext): Seat | undefined =>
  [seat, ...Object.keys(reserved)].find((named) => named !== undefined && !seatsOf(rules()).includes(named));

export const createGameContract: Contract<CreationContext, { command: CreateGame; after: Game }> = {
  summary: 'Creates a game under the latest revision of a variant. With a seat, the creator also joins.',
  preconditions: [
    {
      id: 'seat-reserved',
      description: 'The creator does not take a seat that they keep for another player.',
      holds: ({ command: { seat, reserved = {}, actor } }) =>
        seat === undefined || (getOwn(reserved, seat) ?? actor) === actor,
      explain: () => 'The seat that you take is also reserved for another player. Reserve a different one.',
    },
    {
      id: 'variant-retired',
      description: 'The variant is not retired.',
      holds: ({ command }) => !command.retired,
      explain: ({ command }) => `The variant ${quote(command.variant.definition.name)} is retired. Choose another.`,
    },
    {
      id: 'option-not-allowed',
      description:
        "The game's own rules set only modules that are among the variant's options, unless it is an import.",
      holds: ({ command }) => disallowedOverrides(command).length === 0,
      explain: ({ command }) =>
        `This variant does not let a game set ${quoteAll(disallowedOverrides(command).slice(0, 5))}. ` +
        `Its options: ${quoteAll(command.variant.options) || 'none'}.`,
    },
    {
      id: 'invalid-variant',
      description: "The game's own rules have valid parameters, and conflict with nothing in the variant.",
      holds: ({ rules }) => rules().ok,
      explain: ({ rules }) =>
        problemsOf(rules())
          .map(({ message }) => message)
          .join(' '),
      fields: ({ rules }) => ({ problems: problemsOf(rules()) }),
    },
    {
      id: 'unknown-seat',
      description: "Every seat that is taken or reserved is one of the game's.",
      holds: (context) => firstUnknownSeat(context) === undefined,
      explain: (context) => unknownSeat(firstUnknownSeat(context) ?? '', seatsOf(context.rules())),
    },
  ],
  postconditions: [
    {
      id: 'rules-pinned',
      description: "The game's first event and its variant's revision are enough to give back its rules, to the hash.",
      holds: ({ command, after: { setup } }) => hashOf(resolvedRulesOf(setup, command.variant)) === setup.rulesHash,
    },
    {
      id: 'seats-free',
      description: 'The game is waiting, with no position and every seat free.',
      holds: ({ after }) => after.status === 'waiting' && !Object.values(after.players).some(Boolean),
    },
  ],
};

function setupOf(command: CreateGame, rules: Rules): Setup {
  const { actor, variant, revision, overrides = {}, reserved = {}, tags, imported } = command;
  const resolvedOverrides = Object.keys(overrides).map(
    (key) => [key, getOwn(rules.resolved.rules, key) ?? null] as const,
  );
  return {
    gameType: rules.gameType.id,
    variant: { name: variant.definition.name ?? null, revision },
    overrides,
    ...(resolvedOverrides.length > 0 && { resolvedOverrides: Object.fromEntries(resolvedOverrides) }),
    versions: rules.resolved.versions,
    rulesHash: rules.hash,
    seats: rules.seats,
    ...(rules.slots.teams && { teams: rules.slots.teams }),
    origin: imported ? 'import' : 'play',
    creator: actor,
    ...imported,
    ...optionFields(command, rules),
    ...(Object.keys(reserved).length > 0 && { reserved }),
    ...(tags && { tags }),
  };
}

/** `decide` for the one command that has no game yet. Also throws RulesUnavailable. */
export function createGame(command: CreateGame, catalogue: Catalogue, options: DecideOptions): Creation {
  let checked: Checked<Rules> | undefined;
  const rules = (): Checked<Rules> => (checked ??= overrideRules(catalogue, command.variant, command.overrides ?? {}));
  const refusal = firstRefusal(createGameContract.preconditions, { command, rules });
  if (refusal) return { ok: false, refusal };
  const { value } = rules() as Checked<Rules> & { ok: true };

  const performed: GameEvent[] = [{ type: 'GameCreated', data: setupOf(command, value) }];
  const events = options.tamper?.(performed) ?? performed;
  const game = fold(null, events, value.gameType);
  const found = breaches('CreateGame', createGameContract.postconditions, { command, after: game });
  if (found.length > 0) throw ContractViolation.of(found);
  const decision = joinedAtCreation({ ok: true, events, game }, command, value, options);
  return decision.ok ? { ...decision, rules: value } : decision;
}

/** Seats the creator of a new game, if they named a seat. */
export function joinedAtCreation(
  created: Accepted,
  { actor, seat }: SeatCommand,
  rules: Rules,
  { seed, now }: DecideOptions,
): Decision {
  if (seat === undefined) return created;
  const joined = decide(created.game, { type: 'Join', actor, seat }, rules, { seed, now });
  return joined.ok ? { ...joined, events: [...created.events, ...joined.events] } : joined;
}

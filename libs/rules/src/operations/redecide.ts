import type { Catalogue } from '../catalogue';
import { decidedAt } from '../clock/clock';
import type { Rules } from '../composition/rules';
import { ContractViolation } from '../contract';
import { isDrawEvent } from '../draws';
import { findEvent, isEvent, turnFieldsOf, type GameEvent } from '../events';
import { fold, type Game } from '../game';
import { canonicalJson, sameJson } from '../json';
import type { Variant } from '../variants/resolve-variant';
import type { Abort } from './abort';
import { createGame } from './create-game';
import { decide, type Command } from './decide';
import { forkGame } from './fork';
import type { Actor, Decision } from './operation';
import { rematchGame } from './rematch';

/** One stored command: its actor and its events. */
export interface RecordedCommand {
  readonly type: string;
  readonly actor: Actor;
  readonly events: readonly GameEvent[];
}

export type Redecided =
  { readonly same: true; readonly game: Game } | { readonly same: false; readonly message: string };

/** Decides a stored CreateGame or Import again from what its events keep, and compares. */
export function redecideCreation(
  { actor, events }: RecordedCommand,
  variant: Variant,
  catalogue: Catalogue,
): Redecided {
  const setup = findEvent(events, 'GameCreated')?.data;
  if (!setup) return { same: false, message: 'The game does not begin with GameCreated.' };
  const { overrides, reserved, tags, source, resumes, seats, listed, firstMoveMs } = setup;
  const seat = findEvent(events, 'PlayerJoined')?.data.seat;
  const command = {
    type: 'CreateGame',
    actor,
    // Modules that the overrides activate used the latest version at creation, and a newer one may exist since.
    variant: { ...variant, optionVersions: { ...setup.versions, ...variant.optionVersions } },
    revision: setup.variant.revision,
    overrides,
    reserved,
    tags,
    seat,
    listed,
    firstMoveMs,
    imported: source && { source, ...(resumes && { resumes, seats }) },
  } as const;
  return compare(events, () => createGame(command, catalogue, { seed: seedIn(events) }));
}

/** Decides a stored Fork again from the events and the rules of the game that it names, and compares. */
export function redecideFork(
  { actor, events }: RecordedCommand,
  parent: readonly GameEvent[],
  rules: Rules,
): Redecided {
  const { forkedFrom: from, listed, firstMoveMs, resumes } = findEvent(events, 'GameCreated')?.data ?? {};
  if (!from) return { same: false, message: 'The fork does not say what it was forked from.' };
  const seat = findEvent(events, 'PlayerJoined')?.data.seat;
  const history = parent.slice(0, from.version);
  const command = { type: 'Fork', actor, gameId: from.gameId, history, seat, listed, firstMoveMs } as const;
  return compare(events, () => forkGame({ ...command, omitsMidTurn: !resumes?.midTurn }, rules, { seed: 0 }));
}

/** Decides a stored Rematch again from the events and the rules of the game that it names, and compares. */
export function redecideRematch(
  { actor, events }: RecordedCommand,
  parent: readonly GameEvent[],
  rules: Rules,
): Redecided {
  const { rematchOf: gameId = '', tags } = findEvent(events, 'GameCreated')?.data ?? {};
  // A Void may have been stored between the rematch's decision and its append.
  const previous = { ...fold(null, parent, rules.gameType), voided: false };
  const bots = events.flatMap((event) => (isEvent(event, 'PlayerJoined') ? (event.data.bot ?? []) : []));
  const botVersions = Object.fromEntries(bots.map(({ id, version }) => [id, version]));
  const options = { seed: seedIn(events), now: decidedAt({ turn: null, clock: null }, events) };
  return compare(events, () =>
    rematchGame({ type: 'Rematch', actor, gameId, previous, tags, botVersions }, rules, options),
  );
}

/** Decides any later command again from what its events keep, and compares. */
export function redecide(game: Game, recorded: RecordedCommand, rules: Rules): Redecided {
  const command = commandOf(recorded, rules);
  if (!command) return { same: false, message: `${recorded.type} is not a command that a game takes.` };
  const { events } = recorded;
  return compare(events, () => decide(game, command, rules, { seed: seedIn(events), now: decidedAt(game, events) }));
}

/** The seed that a stored command drew on. */
export const seedIn = (events: readonly GameEvent[]): number =>
  events.map((event) => turnFieldsOf(event).seed).find((seed) => seed !== undefined) ?? 0;

function commandOf({ type, actor, events }: RecordedCommand, { gameType }: Rules): Command | null {
  const [first] = events;
  if (!first) return null;
  if (type === 'Play') return { type, actor, move: gameType.moveOf(first) };
  if (type === 'Pass' || type === 'Claim') return { type, actor };
  if (type === 'OfferDraw' || type === 'DeclineDraw')
    return { type, actor, seats: events.filter(isDrawEvent).map(({ data }) => data.seat) };
  if (type === 'Void') return { type, actor, reason: findEvent(events, 'GameVoided')?.data.reason };
  if (type === 'Timeout') return { type, actor: null };
  if (type === 'GiveTimeBack' && isEvent(first, 'TimeGivenBack')) return { type, actor: null, ms: first.data.ms };
  const result = findEvent(events, 'GameEnded')?.data;
  if (type === 'Conclude' && result) return { type, actor: null, result };
  if (type === 'Abort' && result) return { type, actor: null, reason: result.reason as Abort['reason'] };
  if (type === 'Award' && result) return { type, actor, seat: result.winners[0] ?? '' };
  if (type === 'SeatBot' && isEvent(first, 'PlayerJoined') && first.data.bot)
    return { type, actor, bot: first.data.bot, seat: first.data.seat };
  return type === 'Join' || type === 'Leave' || type === 'Resign'
    ? { type, actor, seat: turnFieldsOf(first).seat }
    : null;
}

const textOf = (events: readonly GameEvent[]): string =>
  canonicalJson(events.map(({ type, data }) => ({ type, data })));

function compare(stored: readonly GameEvent[], again: () => Decision): Redecided {
  try {
    const decision = again();
    if (!decision.ok)
      return { same: false, message: `The rules refuse it as ${decision.refusal.code}: ${decision.refusal.detail}` };
    const { events, game } = decision;
    const isSame = ({ type, data }: GameEvent, at: number): boolean =>
      type === stored[at]?.type && sameJson(data, stored[at].data);
    return events.length === stored.length && events.every(isSame)
      ? { same: true, game }
      : { same: false, message: `The log has ${textOf(stored)}, but the rules give ${textOf(events)}.` };
  } catch (error) {
    if (error instanceof ContractViolation) return { same: false, message: error.detail };
    throw error;
  }
}

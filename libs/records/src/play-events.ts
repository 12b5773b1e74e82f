import { decidedAt, findEvent, hashOf, isEvent, quote, redecide, resolvedRulesOf, seedIn } from '@outflank/rules';
import {
  sameJson,
  turnFieldsOf,
  viewGame,
  type RecordedCommand,
  type ResolvedRules,
  type Setup,
} from '@outflank/rules';
import type { GameEvent, Occupant, Result, Seat, WrittenRules } from '@outflank/rules';
import { checkFork } from './check-fork';
import type { EventsRecord } from './record';
import { GameBuilder, Unplayable, type KnownVariant, type PlayContext } from './game-builder';

const BOT_ID = /^[\w.:-]{1,80}$/;
/** Above any board's squares and any bot's version, and within what the database's columns hold. */
const MAX_NUMBER = 30_000;

/** Decides each command again, with every contract on. Only the commands' input is trusted. */
export function playEvents(
  record: EventsRecord,
  context: PlayContext,
): { builder: GameBuilder; warning: string | null } {
  const { commands, rules } = record;
  const setup = findEvent(commands[0]?.events ?? [], 'GameCreated')?.data;
  if (!setup) throw new Unplayable('The events do not begin with GameCreated.');
  if (hashOf(rules) !== setup.rulesHash) throw new Unplayable('The rules are not those whose hash the game has.');
  const starting = commands.findIndex(({ events }) => findEvent(events, 'GameStarted'));
  if (starting < 0) throw new Unplayable('The game had not started.');

  const { variant, overrides } = variantFor(setup, rules, context);
  const { resumes, seats } = setup;
  const pinned = { ...variant, optionVersions: rules.versions };
  const builder = new GameBuilder(record, pinned, { overrides, ...(resumes && { resumes, seats }) }, context);
  if (builder.rules.hash !== setup.rulesHash)
    throw new Unplayable('The modules that are loaded do not give the rules that the game was played under.');
  if (!resumes && !sameJson(seats, builder.rules.seats)) throw new Unplayable('The seats are not those of the rules.');
  const objection = resumes && checkFork(resumes, seats, builder.rules);
  if (objection) throw new Unplayable(`The position that this fork starts from is impossible. ${objection}`);

  const opening = commands.slice(0, starting + 1).flatMap(({ events }) => events);
  start(builder, opening);
  for (const command of commands.slice(starting + 1)) replayCommand(builder, command);
  // A fork whose state makes a module fail is refused here, or every later read of it would fail.
  if (resumes) viewGame(builder.game, builder.rules.gameType, builder.rules);
  builder.conclude(record);
  return { builder, warning: null };
}

/** The game's own variant, where it has the same rules here. Else the game type's first, with the rules as overrides. */
function variantFor(
  setup: Setup,
  rules: ResolvedRules,
  context: PlayContext,
): { variant: KnownVariant; overrides: WrittenRules } {
  const agrees = (revision: KnownVariant): boolean =>
    sameJson(resolvedRulesOf(setup, revision), rules) &&
    Object.entries(revision.resolved.versions).every(([id, version]) => (rules.versions[id] ?? version) === version);
  const same = setup.variant.name === null ? undefined : context.revisionsOf(setup.variant.name).findLast(agrees);
  if (same) return { variant: same, overrides: setup.overrides };

  const name = context.catalogue.gameType(rules.gameType)?.variants[0]?.name;
  const variant = name === undefined ? undefined : context.revisionsOf(name).at(-1);
  if (!variant) throw new Unplayable(`There is no game type ${quote(rules.gameType)}.`);
  const dropped = Object.fromEntries(Object.keys(variant.resolved.rules).map((key) => [key, null]));
  return { variant, overrides: { ...dropped, ...rules.rules } };
}

/** Seats the players who were there at the start, and ignores any who left before it. */
function start(builder: GameBuilder, opening: readonly GameEvent[]): void {
  const bots = new Map<Seat, Occupant['bot']>();
  for (const event of opening) if (isEvent(event, 'PlayerJoined')) bots.set(event.data.seat, event.data.bot);
  const fromStart = (events: readonly GameEvent[]): GameEvent[] =>
    events.slice(events.findIndex(({ type }) => type === 'GameStarted')).map(({ type, data }) => ({ type, data }));
  const written = fromStart(opening);
  const options = { seed: seedIn(written), now: decidedAt(builder.game, written) };

  const { seats, creator } = builder.game.setup;
  for (const seat of seats) {
    const bot = bots.get(seat);
    if (bot && (!BOT_ID.test(bot.id) || bot.version < 0 || bot.version > MAX_NUMBER))
      throw new Unplayable(`${quote(bot)} is not the id and version of a bot.`);
    if (bot) builder.apply({ type: 'SeatBot', actor: creator, seat, bot }, options);
    else builder.apply({ type: 'Join', actor: builder.playerIn(seat), seat }, options);
  }
  if (!sameJson(fromStart(builder.commands.at(-1)?.events ?? []), written))
    throw new Unplayable('The game does not start as its rules say.');
}

function replayCommand(builder: GameBuilder, { type, events }: RecordedCommand): void {
  const { game, rules } = builder;
  const seat = events[0] && turnFieldsOf(events[0]).seat;
  const bySeat = seat !== undefined && ['Play', 'Pass', 'Resign'].includes(type);
  const actor = bySeat ? (game.players[seat]?.playerId ?? null) : type === 'Void' ? game.setup.creator : null;
  const result = findEvent(events, 'GameEnded')?.data;
  if (type === 'Conclude' && result && !isRecordable(result, rules.seats))
    throw new Unplayable(`No record ends with ${quote(result)}.`, game.ply + 1);
  const again = redecide(game, { type, actor, events }, rules);
  if (!again.same) throw new Unplayable(shortened(again.message.replace('The log has', 'The file has')), game.ply + 1);
  builder.append({ type, actor, events }, again.game);
}

/** Conclude takes its result as input, so deciding it again does not check these. */
function isRecordable({ outcome, reason, winners, score }: Result, seats: readonly Seat[]): boolean {
  const isScore = ([seat, points]: [Seat, number]): boolean => seats.includes(seat) && Math.abs(points) <= MAX_NUMBER;
  return (
    (outcome === 'void') === ['abandoned', 'aborted'].includes(reason) &&
    winners.length <= 1 &&
    Object.entries(score ?? {}).every(isScore)
  );
}

/** A mismatch quotes whole events, which a file can make as long as it likes. */
function shortened(message: string): string {
  const [kept = ''] = /^.{0,1000}/su.exec(message) ?? [];
  return kept === message ? message : `${kept}…`;
}

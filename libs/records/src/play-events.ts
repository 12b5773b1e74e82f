import { decidedAt, findEvent, hashOf, isEvent, quote, resolvedRulesOf, sameJson, seedIn } from '@outflank/rules';
import { viewGame, type RecordedCommand, type ResolvedRules, type Setup } from '@outflank/rules';
import type { DecideOptions, Game, GameEvent, Occupant, Seat, WrittenRules } from '@outflank/rules';
import { checkFork } from './check-fork';
import type { EventsRecord } from './record';
import { GameBuilder, Unplayable, type KnownVariant, type PlayContext } from './game-builder';
import { checkDuration, MAX_NUMBER, replayCommand } from './replay-command';

const BOT_ID = /^[\w.:-]{1,80}$/;

/** Decides each command again, with every contract on. Only the commands' input is trusted. */
export function playEvents(
  record: EventsRecord,
  context: PlayContext,
): { builder: GameBuilder; warning: string | null } {
  const { commands, rules } = record;
  const setup = findEvent(commands[0]?.events ?? [], 'GameCreated')?.data;
  if (!setup) throw new Unplayable('The events do not begin with GameCreated.');
  if (hashOf(rules) !== setup.rulesHash) throw new Unplayable('The rules are not those whose hash the game has.');
  const endOfWait = commands.find(({ events }) => findEvent(events, 'GameStarted') ?? findEvent(events, 'GameEnded'));
  if (!endOfWait) throw new Unplayable('The game had not started.');

  const { variant, overrides } = variantFor(setup, rules, context);
  const { resumes, seats, listed, firstMoveMs } = setup;
  checkDuration(firstMoveMs);
  const pinned = { ...variant, optionVersions: rules.versions };
  const choices = { overrides, listed, firstMoveMs, ...(resumes && { resumes, seats }) };
  const builder = new GameBuilder(record, pinned, choices, context);
  if (builder.rules.hash !== setup.rulesHash)
    throw new Unplayable('The modules that are loaded do not give the rules that the game was played under.');
  if (!resumes && !sameJson(seats, builder.rules.seats)) throw new Unplayable('The seats are not those of the rules.');
  const objection = resumes && checkFork(resumes, seats, builder.rules);
  if (objection) throw new Unplayable(`The position that this fork starts from is impossible. ${objection}`);

  const later = commands.indexOf(endOfWait) + 1;
  const opening = commands.slice(0, later).flatMap(({ events }) => events);
  const players = playersAfter(opening);
  if (findEvent(opening, 'GameStarted')) start(builder, opening, players);
  else endUnstarted(builder, endOfWait, players);
  for (const command of commands.slice(later)) replayCommand(builder, command, players);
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

  const { gameType, versions } = rules;
  const name = context.catalogue.gameType(gameType)?.variants[0]?.name;
  if (name === undefined) throw new Unplayable(`There is no game type ${quote(gameType)}.`);
  const variant = context
    .revisionsOf(name)
    .findLast(({ resolved }) => resolved.gameType === gameType && resolved.versions[gameType] === versions[gameType]);
  if (!variant) {
    const wanted = `version ${String(versions[gameType])} of ${quote(gameType)}`;
    throw new Unplayable(`Neither the game's own variant nor ${quote(name)} has a revision for ${wanted} here.`);
  }
  const dropped = Object.fromEntries(Object.keys(variant.resolved.rules).map((key) => [key, null]));
  return { variant, overrides: { ...dropped, ...rules.rules } };
}

/** Who is seated after these events, by the file's own ids. */
function playersAfter(events: readonly GameEvent[]): Game['players'] {
  const players = new Map<Seat, Occupant>();
  for (const event of events) {
    if (isEvent(event, 'PlayerJoined')) players.set(event.data.seat, event.data);
    if (isEvent(event, 'PlayerLeft')) players.delete(event.data.seat);
  }
  return Object.fromEntries(players);
}

function seatPlayers(builder: GameBuilder, players: Game['players'], options?: DecideOptions): void {
  const { seats, creator } = builder.game.setup;
  for (const seat of seats.filter((each) => players[each])) {
    const bot = players[seat]?.bot;
    if (bot && (!BOT_ID.test(bot.id) || bot.version < 0 || bot.version > MAX_NUMBER))
      throw new Unplayable(`${quote(bot)} is not the id and version of a bot.`);
    if (bot) builder.apply({ type: 'SeatBot', actor: creator, seat, bot }, options);
    else builder.apply({ type: 'Join', actor: builder.playerIn(seat), seat }, options);
  }
}

/** Seats the players who were there at the start, and ignores any who left before it. */
function start(builder: GameBuilder, opening: readonly GameEvent[], players: Game['players']): void {
  const fromStart = (events: readonly GameEvent[]): GameEvent[] =>
    events.slice(events.findIndex(({ type }) => type === 'GameStarted')).map(({ type, data }) => ({ type, data }));
  const written = fromStart(opening);
  seatPlayers(builder, players, { seed: seedIn(written), now: decidedAt(builder.game, written) });
  if (!sameJson(fromStart(builder.commands.at(-1)?.events ?? []), written))
    throw new Unplayable('The game does not start as its rules say.');
}

/** Players who left are not imported, so a game that the last of them left is ended as the server would end it. */
function endUnstarted(builder: GameBuilder, ending: RecordedCommand, players: Game['players']): void {
  seatPlayers(builder, players);
  if (ending.type === 'Leave') builder.apply({ type: 'Abort', actor: null, reason: 'abandoned' });
  else replayCommand(builder, ending, players);
}

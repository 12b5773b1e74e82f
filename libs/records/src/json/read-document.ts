import { findEvent, messageOf, getOwn, parseInput, quote, sameJson, z } from '@outflank/rules';
import type { EventDeclarations, GameEvent, RecordedCommand, ResolvedRules } from '@outflank/rules';
import type { EventsRecord } from '../record';

export const FORMAT_VERSION = 1;

/** The events of a game under these rules. Undefined if its game type is not loaded. */
type DeclarationsFor = (rules: ResolvedRules) => EventDeclarations | undefined;

const fields = z.record(z.string(), z.unknown());

const eventSchema = z.object({
  version: z.int(),
  type: z.string(),
  schemaVersion: z.int().min(1),
  command: z.object({ type: z.string(), actor: z.string().nullable() }),
  endsCommand: z.boolean(),
  data: fields,
});

const markSchema = z.object({ format: z.literal('outflank'), formatVersion: z.int().min(1) });

const isDate = (text: string): boolean => /^\d{4}$/.test(text) || z.iso.date().safeParse(text).success;

const documentSchema = z.object({
  rules: z.strictObject({ gameType: z.string(), versions: z.record(z.string(), z.int()), rules: fields }),
  players: z.record(z.string(), z.string()).default({}),
  playedOn: z
    .string()
    .refine(isDate, '`playedOn` must be a date such as 2025-01-30, or a year.')
    .nullable()
    .default(null),
  tournament: z.string().optional(),
  // Checked one by one later, so that a million bad events cost no more than the first.
  events: z.array(z.unknown()),
});

class Malformed extends Error {}

/** One game's JSON as a record, in which every event has its declared shape. A string says what is wrong. */
export function readDocument(text: string, declarationsFor: DeclarationsFor): EventsRecord | string {
  try {
    return recordOf(JSON.parse(text, storable), declarationsFor);
  } catch (error) {
    if (error instanceof Malformed) return error.message;
    if ((error as Error).name !== 'SyntaxError') throw error;
    return `The game is not valid JSON: ${messageOf(error).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')}.`;
  }
}

function storable(key: string, value: unknown): unknown {
  if (key === '__proto__') throw new Malformed('No key may be `__proto__`.');
  if ([key, value].some((text) => typeof text === 'string' && /[\0\p{Cs}]/u.test(text)))
    throw new Malformed('The game has a NUL or half of a surrogate pair, which cannot be stored.');
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new Malformed(`The number at ${quote(key)} is too large.`);
  return value;
}

function checked<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const parsed = parseInput(schema, value, 'malformed', []);
  if (parsed.ok) return parsed.value;
  throw new Malformed(`${subject}: ${parsed.problems[0]?.message ?? ''}`);
}

function recordOf(value: unknown, declarationsFor: DeclarationsFor): EventsRecord {
  const { formatVersion } = checked(markSchema, value, 'This is not a game in the json format');
  if (formatVersion > FORMAT_VERSION)
    throw new Malformed(
      `The game is in version ${formatVersion} of the json format, and this Outflank reads up to ${FORMAT_VERSION}. Upgrade it.`,
    );
  const { rules, players, playedOn, events, ...added } = checked(documentSchema, value, 'The game is malformed');
  const declarations = declarationsFor(rules);
  if (!declarations) {
    const version = getOwn(rules.versions, rules.gameType) ?? 1;
    throw new Malformed(
      `The game needs version ${version} of the game type ${quote(rules.gameType)}, which is not loaded. Add its plugin to OUTFLANK_PLUGINS.`,
    );
  }
  const commands = commandsOf(events, declarations);
  const setup = findEvent(commands[0]?.events.slice(0, 1) ?? [], 'GameCreated')?.data;
  if (!setup) throw new Malformed('The events do not begin with GameCreated.');

  const { site = null, ratings = {}, opening } = setup.source ?? {};
  const tournament = setup.source?.tournament ?? added.tournament ?? null;
  const stray = Object.keys({ ...players, ...ratings }).find((seat) => !setup.seats.includes(seat));
  if (stray !== undefined) throw new Malformed(`The game has no seat ${quote(stray)}.`);
  const metadata = { players, playedOn, site, tournament, ratings, result: null, ...(opening && { opening }) };
  return { kind: 'events', rules, commands, ...metadata };
}

function commandsOf(written: readonly unknown[], declarations: EventDeclarations): RecordedCommand[] {
  const commands: RecordedCommand[] = [];
  let events: GameEvent[] = [];
  for (const [index, each] of written.entries()) {
    const subject = `Event ${index + 1}`;
    const event = checked(eventSchema, each, subject);
    if (event.version !== index + 1)
      throw new Malformed(`${subject} has version ${event.version}, so one is missing or out of order.`);
    events.push(declared(event, subject, declarations));
    if (!event.endsCommand) continue;
    commands.push({ ...event.command, events });
    events = [];
  }
  if (events.length > 0) throw new Malformed('The last event does not end its command. The game may be cut off.');
  return commands;
}

function declared(event: z.infer<typeof eventSchema>, subject: string, declarations: EventDeclarations): GameEvent {
  const { type, schemaVersion, data } = event;
  const declaration = getOwn(declarations, type);
  if (!declaration) throw new Malformed(`${subject} is of the unknown type ${quote(type)}.`);
  if (schemaVersion !== declaration.schemaVersion)
    throw new Malformed(
      `${subject} is in version ${schemaVersion} of ${type}, and this Outflank reads version ${declaration.schemaVersion}.` +
        (schemaVersion > declaration.schemaVersion ? ' Upgrade it.' : ''),
    );
  // Parsing drops the fields that are not declared.
  if (!sameJson(checked(declaration.data, data, `${subject}, ${type}`), data))
    throw new Malformed(`${subject} has a field that ${type} does not have.`);
  return { type, data };
}

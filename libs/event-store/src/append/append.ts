import { randomBytes } from 'node:crypto';
import type { CommandStamp, NewEvent, StoredEvent } from '../events';
import { fingerprint, type Idempotency, keyHash } from './idempotency';

export interface Append {
  readonly stream: string;
  /** The stream's current version: 0 for a new stream. */
  readonly expectedVersion: number;
  readonly command: CommandStamp;
  readonly events: readonly NewEvent[];
  readonly idempotency?: Idempotency;
}

/** The result for an idempotency key that is already in the log. */
export type KnownCommand = { kind: 'duplicate'; events: StoredEvent[] } | { kind: 'key-reused' };

export type AppendResult =
  { kind: 'appended'; events: StoredEvent[] } | KnownCommand | { kind: 'conflict'; currentVersion: number };

/** A command as `append_events` takes it. However often it is sent, it is stored at most once. */
export interface EncodedCommand {
  readonly stream: string;
  readonly key: string | null;
  readonly json: string;
}

interface Payload {
  stream: string;
  expected: number;
  command: string;
  actor: string | null;
  key: string | null;
  fingerprint: string;
  events: readonly NewEvent[];
}

export function encodeCommand({ stream, expectedVersion, command, events, idempotency }: Append): EncodedCommand {
  if (events.length === 0) throw new RangeError(`An append to ${stream} needs at least one event.`);
  if (!Number.isSafeInteger(expectedVersion) || expectedVersion < 0) {
    throw new RangeError(`expectedVersion must be a whole number from 0, not ${expectedVersion}.`);
  }
  const payload: Payload = {
    stream,
    expected: expectedVersion,
    command: command.type,
    actor: command.actor?.toLowerCase() ?? null,
    key: idempotency ? keyHash(idempotency) : null,
    fingerprint: idempotency ? fingerprint(idempotency) : randomBytes(8).readBigInt64BE().toString(),
    events: events.map(({ type, schemaVersion, data }) => ({ type, schemaVersion, data })),
  };
  return { stream, key: payload.key, json: JSON.stringify(payload) };
}

/** Built from the JSON that was sent, not from the caller's objects, so that it equals a later read. */
export function appendedEvents({ json }: EncodedCommand, firstSequence: number, at: string): StoredEvent[] {
  const { stream, expected, command, actor, events } = JSON.parse(json) as Payload;
  return events.map(({ type, schemaVersion, data }, index) => ({
    sequence: firstSequence + index,
    stream,
    version: expected + index + 1,
    type,
    schemaVersion,
    at,
    command: { type: command, actor },
    data: data as Record<string, unknown>,
    endsCommand: index === events.length - 1,
  }));
}

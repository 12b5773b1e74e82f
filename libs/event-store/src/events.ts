/** An event that has been decided but not yet stored. */
export interface NewEvent {
  readonly type: string;
  readonly schemaVersion: number;
  readonly data: object;
}

/** The command that caused an event. `actor` is a UUID, or null for the server itself. */
export interface CommandStamp {
  readonly type: string;
  readonly actor: string | null;
}

export interface PublicEvent {
  /** Its place in the whole log, from 1. */
  readonly sequence: number;
  readonly stream: string;
  /** Its place in its stream, from 1. */
  readonly version: number;
  readonly type: string;
  readonly schemaVersion: number;
  /** When it was stored, by the database's clock: ISO 8601 in UTC, with milliseconds. */
  readonly at: string;
  readonly command: CommandStamp;
  readonly data: Record<string, unknown>;
}

export interface StoredEvent extends PublicEvent {
  /** True on the last event that a command stored. */
  readonly endsCommand: boolean;
}

export function publicEvent(event: StoredEvent): PublicEvent {
  const { sequence, stream, version, type, schemaVersion, at, command, data } = event;
  return { sequence, stream, version, type, schemaVersion, at, command, data };
}

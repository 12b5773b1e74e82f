import { maxHeaderSize } from 'node:http';
import { INCLUDES, type Include } from '@outflank/games';
import { BooleanField, ChoiceField, Field, IntegerField, invalidRequest, isObject, TextField } from '../http';
import { DtoReader } from '../http/dto-reader';
import { parseJson } from '../http/json-body';
import { COMMAND_NAMES, type CommandInput, type CommandName } from './command-routes';

export type RequestId = number | string;

const MAX_ID_LENGTH = 64;

const isRequestId = (id: unknown): id is RequestId =>
  typeof id === 'string' ? id.length <= MAX_ID_LENGTH : Number.isSafeInteger(id);

/** Checked later, by the code that checks it for HTTP. */
const Unchecked = (): PropertyDecorator =>
  Field({ expected: 'anything', accepts: () => true, schema: { type: Object } }, { optional: true });

const AnyText = (optional = false): PropertyDecorator =>
  Field({ expected: 'text', accepts: (value) => typeof value === 'string', schema: { type: 'string' } }, { optional });

/** Flat, as a query is. Converting a megabyte of nested objects would hold up the thread. */
const FlatObject = (): PropertyDecorator =>
  Field(
    {
      expected: 'a JSON object that holds no list or other object',
      accepts: (params) =>
        isObject(params) && !Object.values(params).some((value) => typeof value === 'object' && value !== null),
      schema: { type: Object },
    },
    { optional: true },
  );

class Message {
  @Unchecked()
  type!: string;

  @Field({
    expected: `a whole number, or text of at most ${MAX_ID_LENGTH} characters`,
    accepts: isRequestId,
    schema: { type: Object },
  })
  id!: RequestId;
}

export class AuthenticateMessage extends Message {
  declare type: 'authenticate';

  /** No longer than a header, since the socket keeps it and hashes it for each command. */
  @TextField({ maxLength: maxHeaderSize })
  token!: string;
}

export class CommandMessage extends Message implements CommandInput {
  declare type: 'command';

  @ChoiceField(COMMAND_NAMES)
  command!: CommandName;

  @AnyText(true)
  gameId?: string;

  @Unchecked()
  body?: unknown;

  @Unchecked()
  idempotencyKey?: unknown;

  @ChoiceField(INCLUDES, { optional: true })
  include: Include = 'state';
}

export class FollowMessage extends Message {
  declare type: 'follow';

  @AnyText()
  gameId!: string;

  @IntegerField({ optional: true, max: Number.MAX_SAFE_INTEGER })
  after = 0;

  @ChoiceField(INCLUDES, { optional: true })
  include: Include = 'state';

  @BooleanField({ optional: true })
  everyState?: boolean;
}

export class WatchMessage extends Message {
  declare type: 'watch';

  @AnyText()
  topic!: string;

  @FlatObject()
  params: Record<string, unknown> = {};
}

class StopMessage extends Message {
  declare type: 'stop';
}

export type ClientMessage = AuthenticateMessage | CommandMessage | FollowMessage | WatchMessage | StopMessage;

const READERS = new Map<unknown, DtoReader>([
  ['authenticate', new DtoReader('message', AuthenticateMessage)],
  ['command', new DtoReader('message', CommandMessage)],
  ['follow', new DtoReader('message', FollowMessage)],
  ['watch', new DtoReader('message', WatchMessage)],
  ['stop', new DtoReader('message', StopMessage)],
]);

/** `text` is null for a binary frame. */
export function parseMessage(text: string | null): Record<string, unknown> {
  if (text === null)
    throw invalidRequest({ code: 'malformed-json', path: '', message: 'Send JSON in text frames, not binary ones.' });
  const json = parseJson(text, 'message');
  if (isObject(json)) return json;
  const message = 'A message must be a JSON object, such as {"type": "stop", "id": 1}.';
  throw invalidRequest({ code: 'not-an-object', path: '', message });
}

export const usableIdOf = ({ id }: Record<string, unknown>): RequestId | null => (isRequestId(id) ? id : null);

export function readMessage(json: Record<string, unknown>): ClientMessage {
  const reader = READERS.get(json.type);
  if (reader) return reader.read(json) as ClientMessage;
  const code = json.type === undefined ? 'missing-field' : 'invalid-value';
  throw invalidRequest({ code, path: 'type', message: `type must be one of ${[...READERS.keys()].join(', ')}.` });
}

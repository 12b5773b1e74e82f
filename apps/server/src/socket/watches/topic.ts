import type { Type } from '@nestjs/common';
import type { QueryBus } from '@nestjs/cqrs';
import type { QuickPairing } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import type { Pool } from 'pg';
import { invalidRequest, TextField } from '../../http';
import { DtoReader } from '../../http/dto-reader';

/** What has changed, as tags such as `game:<id>`. Lists that only a move concerns can wait longer than the rest. */
export interface Changes {
  readonly tags: readonly string[];
  readonly moveTags: readonly string[];
}

/** Tells of changes in the database. It is polled only while a source needs it. */
export interface Feed {
  readonly title: string;
  /** Each call of the result gives the changes since the one before. */
  start(pool: Pool): () => Promise<Changes | 'unknown'>;
}

export interface Reading<Value> {
  readonly value: Value;
  /** Equal for equal values. */
  readonly content: string;
  /** The changes that call for a new reading. */
  readonly tags: readonly string[];
  /** For a value that can change with no word from a feed. */
  readonly staleInMs?: number | undefined;
}

/** Sources whose batches have one key can be read in one query, by the `read` of any of them. */
export interface Batch<Value> {
  readonly key: string;
  readonly member: string;
  read(members: readonly string[]): Promise<Reading<Value>[]>;
}

/** A query. All who ask for one with the same key share its readings. */
export interface Source<Value = unknown> {
  readonly key: string;
  readonly feed?: Feed;
  /** It is about one thing, so `not-found` ends it. Any other failure is tried again. */
  readonly mayVanish?: true;
  read(): Promise<Reading<Value>>;
  readonly batch?: Batch<Value> | undefined;
}

/** The text for a watcher, which is sent if its `content` is new. */
export interface Shown {
  readonly json: string;
  readonly content: string;
}

/** How one watcher's value is made. */
export interface View {
  readonly sources: readonly Source[];
  show(valueOf: <Value>(source: Source<Value>) => Value): Shown;
}

export interface Services {
  readonly queries: QueryBus;
  readonly pairing: QuickPairing;
}

export interface Topic {
  /** Such as `GET /v1/games`. */
  readonly route: string;
  /** No caller or filter changes its value, so a further watcher adds nothing to what the node keeps. */
  readonly isSameForAll?: true;
  viewOf(params: Record<string, unknown>, caller: Caller | undefined, services: Services): View;
}

export function shown(body: object): Shown {
  const json = JSON.stringify(body);
  return { json, content: json };
}

export const readingOf = (value: Shown, tags: readonly string[], staleInMs?: number): Reading<Shown> => ({
  value,
  content: value.content,
  tags,
  staleInMs,
});

export const viewOfOne = (source: Source<Shown>): View => ({ sources: [source], show: (valueOf) => valueOf(source) });

/** Checks parameters as a route checks its query. */
export function paramsReader<Dto extends object>(Dto?: Type<Dto>): (params: Record<string, unknown>) => Dto {
  const reader = new DtoReader('query', Dto);
  return (params) => reader.read(params) as Dto;
}

class IdDto {
  @TextField()
  id!: string;
}

const readIdDto = paramsReader(IdDto);

export function readId(params: Record<string, unknown>): IdDto {
  if (params.id !== undefined) return readIdDto(params);
  // The usual "id is missing" would read as the message's own id.
  throw invalidRequest({
    code: 'missing-field',
    path: 'params.id',
    message: 'params.id is missing. This topic needs it.',
  });
}

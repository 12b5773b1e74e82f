import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import type { FastifyRequest } from 'fastify';
import { hasBrokenEscape } from './deferred-faults';
import { DtoReader } from './dto-reader';
import { readJsonBody } from './json-body';
import { declaredDto } from './route-arguments';
import { BAD_URL } from './send-problem';
import { requireStorable, requireStorableId } from './storable';

type ApiRequest = FastifyRequest<{ Querystring: object; Params: Record<string, string>; Body: unknown }>;

interface Readers {
  readonly body: DtoReader;
  readonly query: DtoReader;
}

/**
 * Turns the query and the body of every /v1 request into the DTOs that its route takes as `@Query()` and `@Body()`.
 * It is a guard because a pipe runs only for what a route declares, and the rest must be refused too.
 */
@Injectable()
export class ValidationGuard implements CanActivate {
  private readonly readersByHandler = new Map<unknown, Readers | null>();

  canActivate(context: ExecutionContext): true {
    const readers = this.readersFor(context);
    if (!readers) return true;

    const request = context.getArgByIndex<ApiRequest>(0);
    request.query = readers.query.read(readQuery(request));
    request.body = readers.body.read(
      readJsonBody(request.body as Buffer | undefined, request.raw.headers['content-type']),
    );
    Object.values(request.params).forEach(requireStorableId);
    return true;
  }

  private readersFor(context: ExecutionContext): Readers | null {
    const handler = context.getHandler();
    let readers = this.readersByHandler.get(handler);
    if (readers === undefined) {
      readers = context.getArgByIndex<ApiRequest>(0).routeOptions.url?.startsWith('/v1/')
        ? {
            body: new DtoReader('body', declaredDto(context.getClass(), handler.name, RouteParamtypes.BODY)),
            query: new DtoReader('query', declaredDto(context.getClass(), handler.name, RouteParamtypes.QUERY)),
          }
        : null;
      this.readersByHandler.set(handler, readers);
    }
    return readers;
  }
}

function readQuery({ originalUrl, query }: ApiRequest): Record<string, unknown> {
  // Fastify would pass a broken escape on as if it were the text meant.
  if (hasBrokenEscape(originalUrl)) throw BAD_URL;
  if (!originalUrl.includes('?')) return {};
  requireStorable(query);
  return query as Record<string, unknown>;
}

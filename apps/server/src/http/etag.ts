import { applyDecorators, UseInterceptors } from '@nestjs/common';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import { hashOf } from '@outflank/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { map, type Observable } from 'rxjs';

export const tagOf = (body: unknown): string => `"${hashOf(body).slice(0, 32)}"`;

/**
 * Sends the tag, and the status 304 if the caller holds it. A cache must always ask again: even a past state changes
 * when a name is erased. The tag is weak because nodes agree on the JSON value, not on the order of its keys.
 */
export function isHeld(request: FastifyRequest, reply: FastifyReply, tag: string): boolean {
  reply.header('etag', `W/${tag}`).header('cache-control', 'no-cache');
  const held = request.headers['if-none-match'];
  if (held !== '*' && !held?.includes(tag)) return false;
  reply.status(304);
  return true;
}

class EtagInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    return next.handle().pipe(map((body) => (isHeld(request, reply, tagOf(body)) ? undefined : body)));
  }
}

export const ApiNotModified = (): MethodDecorator =>
  ApiResponse({ status: 304, description: 'The ETag in `If-None-Match` is still current.' });

/** Gives a route's answers an ETag, and answers 304 to a caller who holds the current one. */
export const WithEtag = (): MethodDecorator =>
  applyDecorators(UseInterceptors(new EtagInterceptor()), ApiNotModified());

import { applyDecorators, UseInterceptors } from '@nestjs/common';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import { hashOf } from '@outflank/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { map, type Observable } from 'rxjs';

/**
 * The tag is of the content, and a cache must always ask again: even a past state changes when a name is erased.
 * It is weak because nodes agree on the JSON value, not on the order of its keys.
 */
class EtagInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    return next.handle().pipe(
      map((body) => {
        const tag = `"${hashOf(body).slice(0, 32)}"`;
        reply.header('etag', `W/${tag}`).header('cache-control', 'no-cache');
        const held = request.headers['if-none-match'];
        if (held !== '*' && !held?.includes(tag)) return body;
        reply.status(304);
        return undefined;
      }),
    );
  }
}

/** Gives a route's answers an ETag, and answers 304 to a caller who holds the current one. */
export function WithEtag(): MethodDecorator {
  return applyDecorators(
    UseInterceptors(new EtagInterceptor()),
    ApiResponse({ status: 304, description: 'The ETag in `If-None-Match` is still current.' }),
  );
}

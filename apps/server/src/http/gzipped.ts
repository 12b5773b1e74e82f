import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import { UseInterceptors, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { mergeMap, type Observable } from 'rxjs';

/** Also tells caches that the answer depends on it. */
export function acceptsGzip({ headers }: FastifyRequest, reply: FastifyReply): boolean {
  reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Encoding'].flat().join(', '));
  return Boolean(negotiate(headers['accept-encoding'] ?? '', ['gzip']));
}

class GzipInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    return next.handle().pipe(
      mergeMap(async (body) => {
        if (!acceptsGzip(request, reply) || typeof body !== 'string') return body;
        const packed = await promisify(gzip)(body);
        reply.header('content-encoding', 'gzip');
        return packed;
      }),
    );
  }
}

/** Compresses a route's text. Write it below `@WithEtag()`, whose tag is then of the text. */
export const Gzipped = (): MethodDecorator => UseInterceptors(new GzipInterceptor());

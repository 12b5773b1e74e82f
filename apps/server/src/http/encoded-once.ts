import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { applyDecorators, UseInterceptors } from '@nestjs/common';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { mergeMap, type Observable } from 'rxjs';
import { ApiNotModified, isHeld, tagOf } from './etag';
import { acceptsGzip } from './compression';

interface Encoded {
  readonly tag: string;
  readonly json: Buffer;
  packed?: Promise<Buffer>;
}

class EncodedOnceInterceptor implements NestInterceptor {
  private readonly known = new WeakMap<object, Encoded>();

  intercept(context: ExecutionContext, next: CallHandler<object>): Observable<unknown> {
    const [request, reply] = context.getArgs<[FastifyRequest, FastifyReply]>();
    return next.handle().pipe(
      mergeMap(async (body) => {
        const encoded = this.known.get(body) ?? { tag: tagOf(body), json: Buffer.from(JSON.stringify(body)) };
        this.known.set(body, encoded);
        const isPacked = acceptsGzip(request);
        if (isHeld(request, reply, encoded.tag)) return undefined;
        const bytes = isPacked ? await (encoded.packed ??= promisify(gzip)(encoded.json)) : encoded.json;
        reply.type('application/json; charset=utf-8');
        if (isPacked) reply.header('content-encoding', 'gzip');
        return bytes;
      }),
    );
  }
}

/** An ETag and compression, for a large answer that many poll. The route gives one object until its content changes. */
export const EncodedOnce = (): MethodDecorator =>
  applyDecorators(UseInterceptors(new EncodedOnceInterceptor()), ApiNotModified());

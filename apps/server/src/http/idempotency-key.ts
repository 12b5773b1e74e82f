import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { invalidRequest } from './invalid-request';

const HEADER = 'Idempotency-Key';
const MAX_LENGTH = 255;

export function readIdempotencyKey(key: unknown): string | undefined {
  if (key === undefined || (typeof key === 'string' && key.length > 0 && key.length <= MAX_LENGTH)) return key;
  const message = `The header ${HEADER} must be 1 to ${MAX_LENGTH} characters. A random UUID will do.`;
  throw invalidRequest({ code: 'invalid-value', path: HEADER, message });
}

export const idempotencyKeyArgument = (_data: unknown, context: ExecutionContext): string | undefined =>
  readIdempotencyKey(context.getArgByIndex<FastifyRequest>(0).raw.headers['idempotency-key']);

export const IdempotencyKey = createParamDecorator(idempotencyKeyArgument);

export function ApiIdempotencyKey(): ClassDecorator & MethodDecorator {
  return ApiHeader({
    name: HEADER,
    required: false,
    description: 'A retry with the same key, route and body stores nothing and gets the first answer.',
    schema: { type: 'string', minLength: 1, maxLength: MAX_LENGTH },
  });
}

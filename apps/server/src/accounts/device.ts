import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { describeDevice } from '@outflank/accounts';
import type { FastifyRequest } from 'fastify';

/** How the list of sessions will describe the caller's device. */
export const Device = createParamDecorator((_data: unknown, context: ExecutionContext): string | null =>
  describeDevice(context.getArgByIndex<FastifyRequest>(0).headers['user-agent']),
);

import { Logger } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { requestFields } from './request-fields';

const logger = new Logger('Http');

export function logRequest(request: FastifyRequest, status: number, ms: number): void {
  const fields = requestFields(request);
  logger.debug(`${request.method} ${fields.route ?? ''} ${status}`, {
    ...fields,
    status,
    ms: Math.round(ms * 10) / 10,
  });
}

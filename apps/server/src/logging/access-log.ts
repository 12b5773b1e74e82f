import { Logger } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { requestFields, type LogFields } from './request-fields';

const logger = new Logger('Http');

export function logRequest(request: FastifyRequest, status: number, ms: number): void {
  logAnswer(requestFields(request), status, ms);
}

export function logAnswer(fields: LogFields, status: number, ms: number): void {
  logger.debug(`${fields.method ?? ''} ${fields.route ?? ''} ${status}`, {
    ...fields,
    status,
    ms: Math.round(ms * 10) / 10,
  });
}

import { Injectable, Logger } from '@nestjs/common';
import { isUnavailable } from '@outflank/database';
import { Refused, type Refusal } from '@outflank/rules';
import type { LogFields } from '../logging/request-fields';
import { statusOf } from './error-codes';

const UNAVAILABLE: Refusal = {
  code: 'unavailable',
  detail: 'The database is busy or out of reach. Try again shortly; an Idempotency-Key makes that safe for a command.',
};

export const INTERNAL: Refusal = {
  code: 'internal-error',
  detail: "Something went wrong in the server. The cause is in the server's log; please tell its operator.",
};

/** An outage fails every request for one cause, so one log line a second is enough. */
const OUTAGE_QUIET_MS = 1000;

/** What the client is told of an error. */
export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refused) return error;
  return isUnavailable(error) ? UNAVAILABLE : INTERNAL;
}

/** Logs the refusals that are the server's own fault, or its database's. */
@Injectable()
export class Failures {
  private readonly logger = new Logger('Http');
  private quietUntil = 0;

  report(error: unknown, refusal: Refusal, request: string, fields: () => LogFields): void {
    if (statusOf(refusal.code) === 500) {
      // The stack alone: the error's properties can hold what users sent.
      const stack = (error as Partial<Error> | null | undefined)?.stack ?? String(error);
      this.logger.error(`${request} failed with ${refusal.code}`, stack, fields());
    } else if (refusal === UNAVAILABLE && performance.now() >= this.quietUntil) {
      this.quietUntil = performance.now() + OUTAGE_QUIET_MS;
      this.logger.warn(`${request} failed with ${refusal.code}: ${String(error)}`, fields());
    }
  }
}

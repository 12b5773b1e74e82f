import { Injectable } from '@nestjs/common';
import { Authenticator, kindOfToken, playerSuspended, unknownToken, type Caller, type Role } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import { RateLimiter } from '../rate-limits/rate-limiter';
import type { Sender } from './request';

/** Finds who is calling and whether they may, for HTTP and for sockets alike. */
@Injectable()
export class Access {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly limiter: RateLimiter,
  ) {}

  /** Where a token is optional. A wrong admin token counts as a failure here too, or it could be guessed. */
  async identify(sender: Sender, token: string | undefined): Promise<Caller | null> {
    if (!token || this.limiter.checkToken(sender, token)) return null;
    const caller = await this.authenticator.identify(token);
    if (caller && !caller.suspended) return caller;
    if (!kindOfToken(token)) this.limiter.countFailure(sender);
    return null;
  }

  /** `roles` only chooses the advice for a caller with no token. */
  async authenticate(sender: Sender, token: string | undefined, roles: readonly Role[] = []): Promise<Caller> {
    if (!token) {
      const advice = roles.includes('player') ? ' POST /v1/players gives you one.' : '';
      const how = 'Send a token in the header "Authorization: Bearer <token>", or on a socket in "authenticate".';
      throw this.unauthenticated(sender, how + advice);
    }
    const lockedOut = this.limiter.checkToken(sender, token);
    if (lockedOut) throw lockedOut;
    const caller = await this.authenticator.identify(token);
    if (!caller) throw this.unauthenticated(sender, unknownToken().detail);
    if (caller.suspended) throw playerSuspended();
    return caller;
  }

  /** Checks the caller's role, and counts the operation against their rate. */
  authorize(sender: Sender, operation: string, caller: Caller, roles: readonly Role[]): void {
    if (!roles.includes(caller.role)) {
      const detail = `This token has the role ${caller.role}. Send one with the role ${roles.join(' or ')}.`;
      throw new Refused({ code: 'forbidden', detail });
    }
    const refused = this.limiter.checkCaller(sender, operation, caller);
    if (refused) throw refused;
  }

  private unauthenticated(sender: Sender, detail: string): Refused {
    return this.limiter.countFailure(sender) ?? new Refused({ code: 'unauthenticated', detail });
  }
}
